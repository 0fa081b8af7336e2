/* Hands the content's images and sounds to the platform. */
#pragma once

#include "content/content.h"

/* The content must last until the next call. NULL releases it. */
void mediaUse(const Content *content);
/* `x` is a place on the field, for panning. */
void mediaPlayAt(const Content *content, SoundId sound, float x);
void mediaPlay(const Content *content, SoundId sound);
