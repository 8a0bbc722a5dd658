package dev.sissa.chess.perft;

/**
 * The counts of subtrees, shared between threads without locks.
 *
 * <p>One hash picks a bucket, and an unrelated one of 64 bits is the key within it. An entry is the count, and the key
 * xor-ed with the count. So an entry that racing threads have corrupted matches a key only by chance.
 */
final class PerftCache {
    static final long ABSENT = -1;

    private static final int ENTRY_WORDS = 2;
    private static final int BUCKET_WORDS = 4 * ENTRY_WORDS;
    private static final int WORDS_PER_MEGABYTE = (1 << 20) / Long.BYTES;

    private final long[] words;
    private final long buckets;

    PerftCache(int megabytes) {
        try {
            words = new long[megabytes * WORDS_PER_MEGABYTE];
        } catch (OutOfMemoryError e) {
            throw new IllegalArgumentException(
                    "A cache of " + megabytes + " megabytes does not fit in the heap: ask for less, or raise -Xmx", e);
        }
        buckets = words.length / BUCKET_WORDS;
    }

    int bucket(long hash) {
        return BUCKET_WORDS * (int) (((hash >>> 32) * buckets) >>> 32);
    }

    /** Reads both ends of each bucket, so that the waits for memory overlap. The result means nothing. */
    long prefetch(int[] wanted) {
        long read = 0;
        for (int bucket : wanted) {
            read ^= words[bucket] ^ words[bucket + BUCKET_WORDS - 1];
        }
        return read;
    }

    long get(int bucket, long key) {
        for (int entry = bucket; entry < bucket + BUCKET_WORDS; entry += ENTRY_WORDS) {
            long count = words[entry];
            if ((words[entry + 1] ^ count) == key) {
                return count;
            }
        }
        return ABSENT;
    }

    /** Stores a count in place of the bucket's smallest, which is the cheapest to count again. */
    void put(int bucket, long key, long count) {
        int smallest = bucket;
        for (int entry = bucket + ENTRY_WORDS; entry < bucket + BUCKET_WORDS; entry += ENTRY_WORDS) {
            if (words[entry] < words[smallest]) {
                smallest = entry;
            }
        }
        words[smallest] = count;
        words[smallest + 1] = key ^ count;
    }
}
