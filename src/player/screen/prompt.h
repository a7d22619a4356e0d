// What the player shows in the host's place while the world waits on a request: text in pages, then
// any options, below any creatures. requests.c says which of these each kind of request has.
#ifndef TG_PLAYER_SCREEN_PROMPT_H
#define TG_PLAYER_SCREEN_PROMPT_H

#include "input/buttons.h"
#include "screen/paint.h"
#include "tallgrass/event.h"

enum { PAGE_LINES = 3, MOST_OPTIONS_SHOWN = 8 };

typedef struct prompt_content {
    char *speaker; ///< May be NULL.
    GString *text;
    GPtrArray *options; ///< Of strings.
    /// For a range too long to list, the last choice. The one option then shows the number.
    uint32_t dial;
    int32_t lowest;
    tg_creature creatures[2];
} prompt_content;

/// Fills in `content`, whose text and options are empty. It will `g_free` the strings.
void describe_request(const tg_world *world, const tg_request *request, prompt_content *content);

/// The reply that a choice stands for.
int32_t answer_for(const tg_request *request, uint32_t choice);
/// A named request with no answer to choose, such as music. It is shown as a notice, and play goes
/// on.
bool is_routine(const tg_request *request);
/// The pending named request and its arguments, to `g_free`.
char *request_summary(const tg_world *world);

/// All zeros while there is none.
typedef struct prompt_state {
    prompt_content content;
    PangoLayout *layout;
    uint32_t page, choice;
    uint32_t ticks;  ///< Since it opened.
    double revealed; ///< The length of the page that shows so far, in units.
} prompt_state;

/// Shows the world's pending request. One that is open already keeps its page and choice.
void prompt_open(prompt_state *prompt, typesetter *type, const tg_world *world);
void prompt_close(prompt_state *prompt);
void prompt_tick(prompt_state *prompt);
/// Returns true when the press answers the request, with `choice`.
bool prompt_press(prompt_state *prompt, button pressed);
/// Whether the page has shown long enough to be read.
bool prompt_was_read(const prompt_state *prompt);
void prompt_draw(const prompt_state *prompt, const painter *paint, tg_renderer *renderer);

/// The scene of a battle, for the two `creatures` of a request. In stage.c.
void stage_draw(const tg_creature *creatures, uint32_t ticks, box area, const painter *paint,
                tg_renderer *renderer);

#endif
