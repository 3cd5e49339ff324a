package dev.ninesix.api.http;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.PooledByteBufAllocator;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A body in pieces, each let go once it has been read. They are off the heap, where a large one would be copied by
 * every garbage collection while all other requests wait.
 */
final class Pages extends InputStream {
    private static final int PAGE_BYTES = 8 * 1024;

    private final Deque<ByteBuf> pages = new ArrayDeque<>(2);
    private int unread;
    private boolean dropped;

    synchronized void append(byte[] bytes) {
        for (int done = 0; done < bytes.length && !dropped; ) {
            if (pages.isEmpty() || !pages.getLast().isWritable()) {
                pages.add(PooledByteBufAllocator.DEFAULT.directBuffer(pages.isEmpty() ? bytes.length : PAGE_BYTES));
            }
            int count = Math.min(bytes.length - done, pages.getLast().writableBytes());
            pages.getLast().writeBytes(bytes, done, count);
            done += count;
        }
        unread += bytes.length;
    }

    /** Must be called in the end. A reader that is still at work fails, rather than take half a body for the whole. */
    synchronized void drop() {
        dropped = true;
        pages.forEach(ByteBuf::release);
        pages.clear();
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) {
        if (dropped) {
            throw Exchange.abandoned();
        }
        if (unread == 0) {
            return length == 0 ? 0 : -1;
        }
        ByteBuf page = pages.element();
        int count = Math.min(length, page.readableBytes());
        page.readBytes(into, offset, count);
        unread -= count;
        if (!page.isReadable()) {
            pages.remove().release();
        }
        return count;
    }

    /** The inherited method would hold the whole twice over. */
    @Override
    public byte[] readAllBytes() {
        byte[] all = new byte[available()];
        for (int filled = 0; filled < all.length; ) {
            filled += read(all, filled, all.length - filled);
        }
        return all;
    }

    @Override
    public synchronized int available() {
        return unread;
    }
}
