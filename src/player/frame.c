// One picture, from back to front.
#include "app.h"
#include "screen/messages.h"

enum { HINT_STEPS = 6, PANEL_BOTTOM = 178 };

static void darken(tg_canvas canvas, uint32_t alpha) {
    tg_canvas_fill(canvas, (tg_rect){0, 0, canvas.width, canvas.height},
                   alpha << 24 | (NIGHT & 0xFFFFFFU));
}

static void draw_scene(app_state *app, tg_canvas window) {
    const tg_world *world = app->game.world;
    scene_view *scene = &app->scene;
    scene_aim(scene, world, window);
    tg_render(app->game.renderer, world, scene->camera, scene->canvas);
    tg_render_sky(world, scene->camera, scene->canvas, app->clock);
    if (app->shows_overlay) overlay_mark_tiles(scene, world);
    if (app->fade > 0) darken(scene->canvas, 255 * app->fade / WARP_FADE_TICKS);
    if (app->prompt.content.creatures[0].species)
        darken(scene->canvas, 14 * MIN(app->prompt.ticks, 10));
    scene_enlarge(scene, window);
}

static void draw_cards(app_state *app, const painter *paint) {
    const game_state *game = &app->game;
    const text_style status = {.size = 10, .colour = PAPER, .anchor = 0.5};
    const bool has_player = tg_view_player(game->world).at.map != 0;
    if (app->shows_overlay && has_player) {
        overlay_draw(&app->scene, paint, game->world);
        underfoot_draw(&app->underfoot, paint, game->world);
    }
    if (app->prompt.layout)
        prompt_draw(&app->prompt, paint, game->renderer);
    else if (!has_player)
        paint_label(paint, paint->width / 2, paint->height - MARGIN - 18, status, EMBER,
                    "The world has no start: add an object of class start in Tiled, or an @ to a "
                    "grid.");
    else if (app->steps < HINT_STEPS && !app->shows_overlay && !app->shows_help && !game->replay)
        hint_draw(paint);
    if (game->replay || game->recorder)
        paint_label(paint, paint->width / 2, MARGIN, status, game->replay ? LEAF : EMBER,
                    game->replay ? "Replay: Esc takes over" : "Recording");
}

void app_draw(app_state *app, tg_canvas window) {
    const game_state *game = &app->game;
    if (game->world)
        draw_scene(app, window);
    else
        tg_canvas_fill(window, (tg_rect){0, 0, window.width, window.height}, INK);

    const painter paint = paint_begin(app->type, window);
    double top = MARGIN;
    if (game->world) draw_cards(app, &paint);
    if (game->errors->len > 0) top = errors_draw(game->errors, &paint, game->world != NULL) + 4;
    if (app->panel.open) panel_draw(&app->panel, &paint, game->world);
    if (app->shows_help) help_draw(&paint);
    notices_draw(&app->notices, &paint, app->panel.open ? PANEL_BOTTOM : top);
    paint_end(&paint);
}
