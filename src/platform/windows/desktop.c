#include "platform/system/sharing.h"

#include "platform/windows/wide.h"

#include <shellapi.h>

const char *folderShow(const char *path)
{
	enum { LAST_ERROR_CODE = 32 };
	Arena arena = {0};
	INT_PTR result = (INT_PTR)ShellExecuteW(NULL, L"open", backslashed(&arena, path), NULL, NULL, SW_SHOWNORMAL);
	arenaFree(&arena);
	return result > LAST_ERROR_CODE ? NULL : "Explorer didn't start";
}
