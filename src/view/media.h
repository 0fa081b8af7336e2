/* Hands the content's images and sounds to the platform. */
#pragma once

#include "content/content.h"

/* The content must last until the next call. NULL releases it. */
void mediaUse(const Content *content);
/* `across` pans it, from 0 at the left to 1 at the right. */
void mediaPlayAt(const Sound *sound, float across);
void mediaPlay(const Content *content, SoundId sound);
