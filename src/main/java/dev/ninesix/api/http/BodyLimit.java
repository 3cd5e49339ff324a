package dev.ninesix.api.http;

import dev.ninesix.runtime.ProblemException;
import io.quarkus.runtime.configuration.MemorySize;
import java.util.concurrent.atomic.AtomicLong;

/** How large one body of a kind may be, and how much memory all such bodies may hold together. */
final class BodyLimit {
    /** This much of each body is not counted, so that an ordinary request gets in however many large ones are held. */
    private static final int UNCOUNTED_BYTES = 8 * 1024;

    private final int maxBytes;
    private final AtomicLong free;

    BodyLimit(MemorySize max, int held) {
        maxBytes = Math.toIntExact(max.asLongValue());
        free = new AtomicLong((long) maxBytes * held);
    }

    int maxBytes() {
        return maxBytes;
    }

    ProblemException tooLarge() {
        return Problems.tooLarge("the body is larger than the " + maxBytes + " bytes that this route takes");
    }

    /** Accounts for a buffer that grows, or changes nothing and gives false if there is no room. */
    boolean grow(int from, int to) {
        long more = counted(to) - counted(from);
        return free.getAndUpdate(left -> left >= more ? left - more : left) >= more;
    }

    void release(int size) {
        free.addAndGet(counted(size));
    }

    private static long counted(int size) {
        return Math.max(0, size - UNCOUNTED_BYTES);
    }
}
