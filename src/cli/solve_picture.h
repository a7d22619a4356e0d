// The picture of a finding: its map, with the path and the trap marked.
#ifndef TG_CLI_SOLVE_PICTURE_H
#define TG_CLI_SOLVE_PICTURE_H

#include "cli/cli.h"
#include "tallgrass/solve.h"

cli_status cli_write_finding_picture(const tg_build *build, const tg_finding *finding,
                                     const char *path);

#endif
