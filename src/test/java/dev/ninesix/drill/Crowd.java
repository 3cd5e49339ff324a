package dev.ninesix.drill;

import static org.awaitility.Awaitility.await;

import dev.ninesix.testing.RawClient;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Clients that each do one thing again and again, on a new connection, and a count of the statuses that they get. */
final class Crowd implements AutoCloseable {
    /** Stands for a connection that the service closed. */
    static final int CUT_OFF = 0;

    private final int port;
    private final AtomicInteger addresses = new AtomicInteger();
    private final List<Thread> clients = new ArrayList<>();
    private final Set<RawClient> open = ConcurrentHashMap.newKeySet();
    private final Map<String, Map<Integer, Integer>> statuses = new ConcurrentSkipListMap<>();
    private volatile boolean dispersed;

    Crowd(int port) {
        this.port = port;
    }

    interface Habit {
        int status(RawClient client) throws IOException, InterruptedException;
    }

    String newAddress() {
        return "2001:db8:%x::1".formatted(addresses.incrementAndGet() & 0xFFFF);
    }

    RawClient connect() throws IOException {
        return new RawClient(port, newAddress());
    }

    /** A connection that says nothing until the crowd disperses. */
    void leaveOpen() throws IOException {
        open.add(connect());
    }

    void add(String kind, int count, int pauseMillis, Habit habit) {
        add(kind, this::newAddress, count, pauseMillis, habit);
    }

    void add(String kind, String address, int count, int pauseMillis, Habit habit) {
        add(kind, () -> address, count, pauseMillis, habit);
    }

    private void add(String kind, Supplier<String> address, int count, int pauseMillis, Habit habit) {
        Map<Integer, Integer> seen = statuses.computeIfAbsent(kind, unseen -> new ConcurrentSkipListMap<>());
        for (int i = 0; i < count; i++) {
            long startMillis = (long) i * pauseMillis / 2;
            clients.add(Thread.ofPlatform().daemon().start(() -> {
                try {
                    Thread.sleep(startMillis);
                    while (!dispersed) {
                        once(address.get(), habit, seen);
                        Thread.sleep(pauseMillis);
                    }
                } catch (InterruptedException over) {
                    Thread.currentThread().interrupt();
                }
            }));
        }
    }

    /** The count of each status, for each kind of client. */
    Map<String, Map<Integer, Integer>> statuses() {
        return statuses;
    }

    /** Everyone hangs up. */
    void disperse() {
        dispersed = true;
        clients.forEach(Thread::interrupt);
        await().atMost(Duration.ofMinutes(2)).until(() -> {
            boolean gone = clients.stream().noneMatch(Thread::isAlive);
            for (RawClient client : open) {
                client.close();
            }
            return gone;
        });
    }

    @Override
    public void close() {
        disperse();
    }

    private void once(String address, Habit habit, Map<Integer, Integer> seen) throws InterruptedException {
        try (RawClient client = new RawClient(port, address)) {
            open.add(client);
            try {
                seen.merge(habit.status(client), 1, Integer::sum);
            } finally {
                open.remove(client);
            }
        } catch (IOException closed) {
            if (!dispersed) {
                seen.merge(CUT_OFF, 1, Integer::sum);
            }
        }
    }
}
