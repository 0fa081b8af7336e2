/* What the program does when it isn't opening the game's window. Each returns the exit status. */
#pragma once

#include "cli/arguments.h"

/* NULL, once the errors have been shown. */
Content *commandLoad(const Arguments *arguments);
/* Returns KEEP_GOING if --preview, --screenshot, --record and --pack can write their files, and lose nothing by it. */
int commandCheckOutputs(const Arguments *arguments, const Content *content);
int commandCheck(const Arguments *arguments, const Content *content);
int commandPack(const Arguments *arguments, const Content *content);
/* A run with no window, sound or stored files. */
int commandHeadless(const Arguments *arguments, const Content *content, SessionPlan plan);
/* The same for --replay, which needs none of the game's data. */
int commandVerify(const Arguments *arguments);
/* Logs a failure. */
bool commandReadReplay(const Arguments *arguments, Replay *replay);
int commandAnalyze(const Arguments *arguments, const Content *content, SessionPlan plan);
int commandPreview(const Arguments *arguments, const Content *content, SessionPlan plan);
int commandList(const Arguments *arguments, const Content *content);
int commandCopyData(const Arguments *arguments);
/* --schema or --reference. */
int commandDescribe(const Arguments *arguments);
/* Draws the list with no display, and frees it. */
int commandSavePicture(const Content *content, DrawList *list, int width, int height, const char *path);
