/* The screen that tells endings, page by page, and then rolls the credits. */
#pragma once

#include "app/stack.h"
#include "game/input.h"

typedef struct {
	const Ending *endings[MAX_PLAYERS]; /* Told in turn. With none, there are only the credits. */
	bool beatLastBoss;
	const Delegate *next; /* It opens afterwards, unless it is NULL. */
} Story;

void storyShow(App *app, Story story);
