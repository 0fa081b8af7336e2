#include "support/links.h"

#include "support/check.h"

#include <zlib.h>

void linkAround(Buffer *out, const void *bytes, size_t size)
{
	static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
	uLongf packedSize = compressBound((uLong)size);
	uint8_t *packed = allocate(packedSize + 2);
	assert_int_equal(compress(packed, &packedSize, bytes, (uLong)size), Z_OK);
	int count = (int)(packedSize * 4 + 2) / 3;
	bufferPrint(out, "#mod=1.%d.", count + 1);
	for (int i = 0; i < count; i++) {
		const uint8_t *three = packed + (size_t)(i / 4) * 3;
		bufferPrint(out, "%c", letters[(three[0] << 16 | three[1] << 8 | three[2]) >> (18 - i % 4 * 6) & 63]);
	}
	bufferPrint(out, "z");
	free(packed);
}
