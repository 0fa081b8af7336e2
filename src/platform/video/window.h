/* The one window, and the renderer behind it. Nothing above this layer knows which renderer runs. */
#pragma once

#include "base/drawlist.h"

typedef enum { RENDERER_AUTO, RENDERER_GPU, RENDERER_CPU } RendererChoice;
typedef enum { ROTATION_NONE, ROTATION_RIGHT, ROTATION_LEFT } Rotation;

typedef struct {
	int width, height;
	bool exactSize; /* else it shrinks to fit the screen */
	bool fullscreen, vsync;
	Rotation rotation;
	RendererChoice renderer;
	bool hidden; /* no display is needed: frames are drawn to memory, for screenshots */
} WindowSettings;

/* Connects to the display ahead of windowOpen, which reports any failure. */
void windowPrepare(void);
/* Returns NULL, or why it couldn't. */
const char *windowOpen(WindowSettings settings);
/* Follows changes to everything but `renderer` and `hidden`. */
void windowApply(WindowSettings settings);
void windowClose(void);
void windowShowPointer(bool shown);

/* In pixels, as the player sees it once it is rotated. */
Vec windowSize(void);
/* From the window's own coordinates, to shares (0 to 1) of the picture as the player sees it. */
Vec windowShareAt(int x, int y);
/* The same, from shares of the window. */
Vec windowShareTurned(Vec share);
/* From shares of the picture to the window's own coordinates. */
Vec windowPointAt(Vec share);
/* 0 if unknown. */
int windowRefreshRate(void);
/* In a browser this can change without windowApply. */
bool windowIsFullscreen(void);
bool windowIsMinimised(void);
const char *windowRendererName(void);
/* How many batches the GPU renderer's last frame took. */
int windowDrawCalls(void);

/* Returns false if nothing had changed, and so nothing was done. */
bool windowPresent(const DrawList *list);
/* Returns NULL, or why it couldn't. */
const char *windowSave(const DrawList *list, const char *pngPath);
/* For the event loop: the picture was lost, and with it perhaps the textures. */
void windowRepaint(bool lostTextures);
