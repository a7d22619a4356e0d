#include "compiler/tiled/images.h"

static tg_id image_id(tg_build *build, const char *path, uint32_t transparent) {
    const tg_word stored = tg_path_from_root(build, path);
    const tg_word key = tg_word_of(build, tg_print(build, "%x %s", transparent, stored));
    const tg_binding *known = tg_bound(key, "image");
    if (known) return known->value;
    const tg_pack_image image = {tg_store(build, stored), transparent};
    return tg_bind(build, "image", key, TG_ADD(build, images, image), (tg_at){0})->value;
}

tg_tiled_image tg_read_image(tg_build *build, const tg_node *owner) {
    const tg_node *image = tg_node_find(owner, "image");
    const bool xml = image && image->kind == TG_NODE_ELEMENT;
    const tg_node *path = xml ? tg_node_find(image, "source") : image;
    const tg_node *fields = xml ? image : owner;
    if (!path || *path->text == '\0') return (tg_tiled_image){0};
    const uint32_t clear = tg_field_colour(build, fields, xml ? "trans" : "transparentcolor", 0);
    tg_tiled_image out = {image_id(build, tg_path_from(build, path->at, path->text), clear), 0, 0};
    out.width = tg_field_count(build, fields, xml ? "width" : "imagewidth", TG_MAX_PIXELS, 0);
    out.height = tg_field_count(build, fields, xml ? "height" : "imageheight", TG_MAX_PIXELS, 0);
    return out;
}

void tg_define_sprite(tg_build *build, const tg_statement *statement) {
    tg_cursor in = tg_cursor_after_key(build, statement);
    const tg_at at = tg_here(&in);
    const tg_word name = tg_take_name(&in, "a name");
    const tg_word path = tg_take_path(&in);
    if (!tg_expect_end(&in)) return;
    tg_expect_block(build, statement, false);
    if (!tg_bind_once(build, "the sheet of sprite", name, 0, at)) return;
    const tg_id sprite = tg_mention(build, TG_KIND_SPRITE, name, at);
    const tg_id image = image_id(build, path, 0);
    TG_OUT(build, sprites)[sprite].image = image;
}
