package dev.ninesix.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One loopback connection that reads only when it is told to, as no HTTP library would. */
public final class RawClient implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 90_000;
    private static final Pattern LENGTH = Pattern.compile("(?i)content-length: (\\d+)");

    private final Socket socket = new Socket();
    private final InputStream answer;
    private final String address;

    /** The service takes the client to be at this address, if it trusts loopback as a proxy. */
    public RawClient(int port, String address) throws IOException {
        this.address = address;
        // A small window, so that what is not read stays with the service.
        socket.setReceiveBufferSize(32 * 1024);
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        answer = new BufferedInputStream(socket.getInputStream(), 512);
    }

    public RawClient get(String path) throws IOException {
        return send(head("GET", path) + "Connection: close\r\n\r\n");
    }

    /** A file goes as text, and anything else as JSON. */
    public RawClient post(String path, byte[] body) throws IOException {
        String type = path.endsWith("/import") || path.endsWith("/batch/solve") ? "text/plain" : "application/json";
        send(head("POST", path)
                + "Connection: close\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n".formatted(type, body.length));
        socket.getOutputStream().write(body);
        return this;
    }

    /** Sends a small request in one piece and reads its answer, and the connection stays open. */
    public int call(String path, String json) throws IOException {
        send(head("POST", path)
                + "Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s".formatted(json.length(), json));
        int status = status();
        StringBuilder headers = new StringBuilder();
        while (headers.indexOf("\r\n\r\n", headers.length() - 4) < 0) {
            int symbol = answer.read();
            if (symbol < 0) {
                throw new EOFException("the connection was closed within a response");
            }
            headers.append((char) symbol);
        }
        Matcher length = LENGTH.matcher(headers);
        answer.skipNBytes(length.find() ? Long.parseLong(length.group(1)) : 0);
        return status;
    }

    /** Asks again and again without waiting for the answers. */
    public RawClient pipeline(String path, int times) throws IOException {
        return send((head("GET", path) + "\r\n").repeat(times));
    }

    public RawClient send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return this;
    }

    /** Waits for the response to begin. */
    public int status() throws IOException {
        String start = new String(answer.readNBytes("HTTP/1.1 200".length()), UTF_8);
        if (start.length() < "HTTP/1.1 200".length()) {
            throw new EOFException("the connection was closed with no response");
        }
        return Integer.parseInt(start.substring("HTTP/1.1 ".length()));
    }

    /** Whether there was that much. */
    public boolean read(int bytes) throws IOException {
        return answer.readNBytes(bytes).length == bytes;
    }

    /** Reads the whole response, and gives its status. */
    public int finish() throws IOException {
        int status = status();
        answer.transferTo(OutputStream.nullOutputStream());
        return status;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private String head(String method, String path) {
        return "%s %s HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: %s\r\n".formatted(method, path, address);
    }
}
