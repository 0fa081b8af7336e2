/* The libFuzzer targets. scripts/fuzz builds them as one program, and names a target in FUZZ_TARGET. */
#pragma once

#include "support/game.h"

/* Each input is followed by a NUL. Each returns whether it loaded. */
bool fuzzContent(const Buffer *input);
bool fuzzFormula(const Buffer *input);
bool fuzzBulletMl(const Buffer *input);
bool fuzzReplay(const Buffer *input);
bool fuzzSaves(const Buffer *input);
bool fuzzOptions(const Buffer *input);
bool fuzzEditor(const Buffer *input);
bool fuzzZip(const Buffer *input);
bool fuzzLink(const Buffer *input);

/* Plays in a way that depends only on the setup, and draws now and then. */
Stage *playAtRandom(const Content *content, StageSetup setup, int ticks);
/* One temporary folder for the whole run. */
const char *fuzzFolder(void);

/* Changes one value, often inside one of the `favoured` members. */
void mutateJson(cJSON *root, const char *const *favoured, Random *random);

/* Each returns the new size. */
size_t mutateXml(char *text, size_t size, size_t room, Random *random);
size_t mutateFormula(char *text, size_t size, size_t room, Random *random);

/* NOLINTNEXTLINE(readability-identifier-naming) */
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
