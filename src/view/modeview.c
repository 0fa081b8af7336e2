#include "view/modeview.h"

#define DECLARE(id, kind, name) extern const ModeView name##View;
EACH_MODE(DECLARE)

#define ROW(id, kind, name) [id] = &name##View,
static const ModeView *const views[] = {EACH_MODE(ROW)};

const ModeView *modeViewOf(const Content *content)
{
	return views[contentMode(content)];
}
