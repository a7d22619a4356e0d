#include "support/support.h"

#define MAP(rows, rest) "map m {\ngrid \"\"\"\n" rows "\"\"\"\n" rest "\n}\n"

TEST(a_step_takes_sixteen_ticks_and_reports_its_arrival) {
    tg_world *world = world_of(MAP("@..", ""));
    assert_string_equal(
        press(world, "right*2"),
        "{'tick':16,'event':'step','actor':'player','map':'m','x':1,'y':0,'height':0}\n"
        "{'tick':32,'event':'step','actor':'player','map':'m','x':2,'y':0,'height':0}\n");
}
