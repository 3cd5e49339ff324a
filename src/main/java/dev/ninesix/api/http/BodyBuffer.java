package dev.ninesix.api.http;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.PooledByteBufAllocator;
import java.io.InputStream;

/** A body's bytes. They are off the heap, where a large one would be copied by every garbage collection. */
final class BodyBuffer extends InputStream {
    private final ByteBuf bytes = PooledByteBufAllocator.DEFAULT.compositeDirectBuffer(Integer.MAX_VALUE);

    synchronized void append(byte[] more) {
        bytes.writeBytes(more);
    }

    /** A reader that is still at work then fails, so that it cannot take half a body for the whole. */
    synchronized void release() {
        if (bytes.refCnt() > 0) {
            bytes.release();
        }
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) {
        if (bytes.refCnt() == 0) {
            throw Admission.abandoned();
        }
        int count = Math.min(length, bytes.readableBytes());
        bytes.readBytes(into, offset, count);
        return count == 0 && length > 0 ? -1 : count;
    }

    /** The inherited method would hold the whole twice over. */
    @Override
    public synchronized byte[] readAllBytes() {
        byte[] all = new byte[bytes.readableBytes()];
        var unused = read(all, 0, all.length);
        return all;
    }
}
