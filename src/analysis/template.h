// The gettext template of a world's texts.
#ifndef TG_ANALYSIS_TEMPLATE_H
#define TG_ANALYSIS_TEMPLATE_H

#include "analysis/buffer.h"

/// `build` must have a pack. It has no date, so it changes only when the texts do.
void tg_write_template(tg_build *build, tg_buffer *out);

#endif
