#include "support/zips.h"

#include "platform/system/files.h"

#include <zlib.h>

static void put(Buffer *out, int bytes, size_t value)
{
	for (int i = 0; i < bytes; i++) {
		bufferAppend(out, &(uint8_t){(uint8_t)(value >> 8 * i)}, 1);
	}
}

static Buffer contentsOf(const Zipped *entry)
{
	Buffer plain = {0};
	memset(bufferExtend(&plain, entry->zeros), 0, entry->zeros);
	if (entry->copyOf) {
		assert_null(fileRead(entry->copyOf, 1 << 26, &plain));
	} else if (entry->text) {
		bufferAppend(&plain, entry->text, strlen(entry->text));
	}
	return plain;
}

static void addEntry(Buffer *zip, Buffer *directory, const Zipped *entry)
{
	enum { ZLIB_HEAD = 2, ZLIB_TAIL = 4, UNIX = 3 };
	Buffer plain = contentsOf(entry), shared = {0};
	uLongf size = compressBound((uLong)plain.size);
	Bytef *packed = allocate(size);
	assert_int_equal(compress2(packed, &size, (Bytef *)plain.bytes, (uLong)plain.size, Z_BEST_SPEED), Z_OK);
	size -= ZLIB_HEAD + ZLIB_TAIL;
	put(&shared, 2, 20);
	put(&shared, 2, entry->flags);
	put(&shared, 2, entry->method ? entry->method : Z_DEFLATED);
	put(&shared, 4, 0x210000); /* the first day of 1980 */
	put(&shared, 4, crc32(0, (Bytef *)plain.bytes, (uInt)plain.size) ^ entry->hasWrongChecksum);
	put(&shared, 4, size);
	put(&shared, 4, entry->claimedSize ? entry->claimedSize : plain.size);
	put(&shared, 4, strlen(entry->name));

	bufferPrint(directory, "PK\1\2");
	put(directory, 2, entry->unixMode ? UNIX << 8 | 20 : 20);
	bufferAppend(directory, shared.bytes, shared.size);
	put(directory, 6, 0);
	put(directory, 4, (size_t)entry->unixMode << 16);
	put(directory, 4, zip->size);
	bufferPrint(directory, "%s", entry->name);

	bufferPrint(zip, "PK\3\4");
	bufferAppend(zip, shared.bytes, shared.size);
	bufferPrint(zip, "%s", entry->name);
	bufferAppend(zip, packed + ZLIB_HEAD, size);
	free(packed);
	bufferFree(&plain);
	bufferFree(&shared);
}

const char *writeZip(const char *folder, const char *name, const Zipped *entries)
{
	Buffer zip = {0}, directory = {0};
	size_t count = 0;
	while (entries[count].name) {
		addEntry(&zip, &directory, &entries[count++]);
	}
	size_t start = zip.size;
	bufferAppend(&zip, directory.bytes, directory.size);
	bufferPrint(&zip, "PK\5\6");
	put(&zip, 4, 0);
	put(&zip, 2, count);
	put(&zip, 2, count);
	put(&zip, 4, directory.size);
	put(&zip, 4, start);
	put(&zip, 2, 0);
	const char *path = writeBytes(folder, name, zip.bytes, zip.size);
	bufferFree(&zip);
	bufferFree(&directory);
	return path;
}
