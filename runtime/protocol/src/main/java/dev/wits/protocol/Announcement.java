package dev.wits.protocol;

import java.time.Instant;

/**
 * What a debugger needs to attach to a running game.
 *
 * @param version the protocol's version
 * @param game the game's name, for people
 * @param started when the game's process started, in milliseconds since 1970, which tells it from a later process with
 *     the same pid; zero if the system does not say
 */
public record Announcement(int version, String game, long pid, long started, String host, int port, String token) {
    /** Two readings of one process's start differ by as much as the clock was corrected between them. */
    private static final long CLOCK_SLACK_MILLIS = 60_000;

    /** Describes a server in this process. */
    public static Announcement ofThisProcess(String game, String host, int port, String token) {
        ProcessHandle self = ProcessHandle.current();
        return new Announcement(MessageCodec.VERSION, game, self.pid(), startOf(self), host, port, token);
    }

    boolean isLive() {
        return ProcessHandle.of(pid)
                .filter(ProcessHandle::isAlive)
                .filter(process -> Math.abs(startOf(process) - started) < CLOCK_SLACK_MILLIS)
                .isPresent();
    }

    private static long startOf(ProcessHandle process) {
        return process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }

    /** Leaves out the token, which must not reach logs. */
    @Override
    public String toString() {
        return game + " (pid " + pid + ", port " + port + ")";
    }
}
