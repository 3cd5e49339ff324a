package dev.ninesix.runtime;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** One life of an embedded PostgreSQL's process. Whoever starts one must be the only user of its cluster. */
final class EmbeddedServer implements AutoCloseable {
    private static final Duration RECOVERY_WAIT = Duration.ofMinutes(2);
    private static final int LOOK_MILLIS = 200;
    private static final int LOOKS_WHILE_GONE = 10;
    private static final int LOOKS_WHILE_REFUSED = 75;

    /** Waits for the end of its input, which comes when this process dies, even by kill -9, and stops the server. */
    private static final String WATCHDOG = "trap '' INT TERM HUP; read -r stopped || kill -INT \"$1\"";

    private final Path cluster;
    private final Path log;
    private final EmbeddedPostgres postgres;
    private final ProcessHandle postmaster;
    private final Optional<Process> watchdog;

    EmbeddedServer(EmbeddedPostgres.Builder settings, Path cluster, Path log) throws IOException {
        this.cluster = cluster;
        this.log = log;
        clearLeftovers();
        var toLog = ProcessBuilder.Redirect.appendTo(log.toFile());
        postgres = start(settings.setDataDirectory(cluster)
                .setCleanDataDirectory(false)
                // Its hook would stop the server while the last requests still need it.
                .setRegisterShutdownHook(false)
                .setPGStartupWait(RECOVERY_WAIT)
                .setOutputRedirector(toLog)
                .setErrorRedirector(toLog));
        postmaster = recordedPostmaster().orElseThrow(() -> new IOException("it stopped at once; see " + log));
        watchdog = watch();
    }

    int port() {
        return postgres.getPort();
    }

    boolean isRunning() {
        return servesCluster(postmaster);
    }

    /** PostgreSQL refuses a pid file that is damaged, or whose number another program has by now. */
    private void clearLeftovers() throws IOException {
        recordedPostmaster().ifPresent(EmbeddedServer::awaitExit);
        Files.deleteIfExists(pidFile());
        Files.deleteIfExists(launchMark());
    }

    /** The library waits out its whole time for a server that has given up or lets nobody in, so this looks as well. */
    private EmbeddedPostgres start(EmbeddedPostgres.Builder settings) throws IOException {
        long logged = log.toFile().length();
        FutureTask<EmbeddedPostgres> starting = new FutureTask<>(settings::start);
        Thread.ofPlatform().daemon().name("embedded-database-start").start(starting);
        try {
            for (int idle = 0; idle < (recordedPostmaster().isPresent() ? LOOKS_WHILE_REFUSED : LOOKS_WHILE_GONE); ) {
                try {
                    return starting.get(LOOK_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException notYet) {
                    idle = isStarting() ? 0 : idle + 1;
                }
            }
            throw new IOException(complaint(logged).orElse("it takes no connections; see " + log));
        } catch (ExecutionException failed) {
            throw new IOException(complaint(logged).orElse(failed.getCause() + "; see " + log), failed.getCause());
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new IOException("the start was interrupted", stopped);
        } finally {
            starting.cancel(true);
            if (starting.state() != Future.State.SUCCESS) {
                recordedPostmaster().ifPresent(ProcessHandle::destroy);
            }
        }
    }

    /** The library prepares the cluster, then a child of this process launches the server, and then that recovers. */
    private boolean isStarting() throws IOException {
        return !Files.exists(launchMark())
                || ProcessHandle.current().children().anyMatch(this::servesCluster)
                || (recordedPostmaster().isPresent() && pidFileLines().noneMatch(line -> line.startsWith("ready")));
    }

    /** A full disk takes no line of the log either. */
    private Optional<String> complaint(long loggedBefore) throws IOException {
        if (Files.getFileStore(log.getParent()).getUsableSpace() < DatabaseHealth.ROOM_NEEDED) {
            return Optional.of("the disk is full");
        }
        try (InputStream written = Files.newInputStream(log)) {
            written.skipNBytes(loggedBefore);
            return new String(written.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> Stream.of("FATAL:", "PANIC:", "error:").anyMatch(line::contains))
                    .reduce((earlier, later) -> later)
                    .map(line -> line + "; see " + log);
        } catch (NoSuchFileException nothingLogged) {
            return Optional.empty();
        }
    }

    private Path pidFile() {
        return cluster.resolve("postmaster.pid");
    }

    /** The library makes and locks this file just before it launches the server. */
    private Path launchMark() {
        return cluster.resolve("epg-lock");
    }

    private Stream<String> pidFileLines() throws IOException {
        try {
            return Files.readString(pidFile(), StandardCharsets.ISO_8859_1).lines();
        } catch (NoSuchFileException none) {
            return Stream.empty();
        }
    }

    private Optional<ProcessHandle> recordedPostmaster() throws IOException {
        return pidFileLines()
                .findFirst()
                .filter(pid -> pid.matches("\\d{1,10}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .filter(this::servesCluster);
    }

    /** False of a dead process that nobody has reaped, too. Windows tells a program's name but not its arguments. */
    private boolean servesCluster(ProcessHandle process) {
        ProcessHandle.Info info = process.info();
        return info.commandLine()
                .map(line -> line.contains(cluster.toString()))
                .orElseGet(() -> info.command().orElse("").endsWith("postgres.exe"));
    }

    private static void awaitExit(ProcessHandle leftOver) {
        leftOver.destroy();
        leftOver.onExit().orTimeout(RECOVERY_WAIT.toSeconds(), TimeUnit.SECONDS).join();
    }

    private Optional<Process> watch() throws IOException {
        if (!Files.isExecutable(Path.of("/bin/sh"))) {
            return Optional.empty();
        }
        String pid = Long.toString(postmaster.pid());
        return Optional.of(new ProcessBuilder("/bin/sh", "-c", WATCHDOG, "watchdog", pid).start());
    }

    /** A dead server's number may be another program's by now, so nothing is sent to it. */
    @Override
    public void close() throws IOException {
        if (isRunning()) {
            postgres.close();
        }
        watchdog.ifPresent(process -> process.toHandle().destroyForcibly());
    }
}
