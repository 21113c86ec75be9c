package dev.wits.debug.net;

import dev.wits.debug.watch.ReportSink;
import dev.wits.protocol.BadMessage;
import dev.wits.protocol.MessageCodec;
import dev.wits.protocol.Threads;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One attached debugger. Two threads do its reading and writing, so the game only ever touches bounded queues. */
public final class Connection implements ReportSink {
    private static final int MAX_FRAMES = 256;

    /** A crowd's frames are large, so each of them counts once more for so many agents. */
    private static final int AGENTS_IN_A_FRAME = 128;

    private static final int MAX_REQUESTS = 1024;
    private static final int MAX_REPORTS = 4096;
    private static final int MAX_NEWS = MAX_REPORTS / 2;
    private static final long FAREWELL_MILLIS = 1000;

    /** Waking a thread costs the game more than making a frame does, so the writer comes for frames by itself. */
    private static final Duration FRAME_ROUND = Duration.ofMillis(10);

    private static final int FRAMES_WORTH_WAKING_FOR = MAX_FRAMES / 8;

    private final Socket socket;
    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>(MAX_REQUESTS);
    private final BlockingQueue<Report> reports = new LinkedBlockingQueue<>(MAX_REPORTS);
    private final Thread writer = Threads.daemon("wits-debug-writer", this::writeReports);
    private volatile boolean open = true;
    private final AtomicInteger waitingFrames = new AtomicInteger();
    private volatile boolean writing;
    private volatile long writeBegan;
    private int dropped;

    Connection(Socket socket) {
        this.socket = socket;
    }

    /** Tells whether the debugger is still there. */
    public boolean isOpen() {
        return open;
    }

    @Override
    public boolean hasCaughtUp() {
        return waitingFrames.get() < MAX_FRAMES;
    }

    /** Tells whether the debugger reads more slowly than the game writes, well before anything is merged or dropped. */
    public boolean isBacklogged() {
        return Math.max(waitingFrames.get(), reports.size()) >= 2 * FRAMES_WORTH_WAKING_FOR;
    }

    /** Returns the next request, or null if none is waiting. */
    public @Nullable Request poll() {
        return requests.poll();
    }

    /** Returns the next request, or null if none comes in time. */
    public @Nullable Request await(Duration patience) throws InterruptedException {
        return requests.poll(patience.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Sends a report that the debugger cannot do without. One that has fallen too far behind is dropped instead. */
    @Override
    public void send(Report report) {
        boolean canWait = report instanceof Report.Frame frame
                && waitingFrames.addAndGet(weightOf(frame)) < FRAMES_WORTH_WAKING_FOR;
        if (open && !reports.offer(report)) {
            cutOff();
        } else if (!canWait) {
            LockSupport.unpark(writer);
        }
    }

    private static int weightOf(Report.Frame frame) {
        return 1 + frame.minds().size() / AGENTS_IN_A_FRAME;
    }

    /** Sends a log line or a fault if there is room, and else counts it. For the game's thread. */
    @Override
    public void sendNews(Report report) {
        if (reports.size() < MAX_NEWS) {
            send(report);
        } else {
            dropped++;
        }
    }

    /** Says that something that was asked for is not being done. */
    public void complain(String message) {
        sendNews(new Report.Trouble(message, false));
    }

    /** Tells the debugger how much news it has missed, if any. For the game's thread. */
    public void admitDroppedNews() {
        if (dropped > 0) {
            send(new Report.Trouble(dropped + " log lines were dropped: they came faster than they were read.", false));
            dropped = 0;
        }
    }

    /** Ends the connection once the reports so far, and these last words, have gone out. */
    public void dismiss(String why) {
        send(new Report.Trouble(why, true));
        open = false;
    }

    /** Reads requests on the calling thread until the connection ends. */
    void serve(InputStream in) {
        writer.start();
        try {
            socket.setSendBufferSize(MessageCodec.SOCKET_BUFFER);
            socket.setSoTimeout((int) MessageCodec.SILENCE.toMillis());
            while (open) {
                MessageCodec.REQUESTS.read(in).ifPresentOrElse(this::take, this::refuseUnknown);
                if (writing && System.nanoTime() - writeBegan > MessageCodec.SILENCE.toNanos()) {
                    cutOff();
                }
            }
        } catch (BadMessage garbled) {
            dismiss(String.valueOf(garbled.getMessage()));
        } catch (SocketTimeoutException silent) {
            dismiss("The game heard nothing for " + MessageCodec.SILENCE.toSeconds()
                    + " seconds and went on. Attach again.");
        } catch (IOException gone) {
            cutOff();
        } finally {
            finish();
        }
    }

    /** Gives the last reports a moment to go out, and closes the socket. */
    void finish() {
        open = false;
        try {
            writer.join(FAREWELL_MILLIS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
        cutOff();
    }

    private void take(Request request) {
        if (!(request instanceof Request.Heartbeat) && !requests.offer(request)) {
            dismiss("More than " + MAX_REQUESTS + " requests are waiting for the game's next tick. Send fewer.");
        }
    }

    private void refuseUnknown() {
        send(new Report.Trouble(
                "This game does not know that type of request. Check the spelling, or update its Wits runtime.",
                false));
    }

    private void writeReports() {
        try {
            OutputStream out = new BufferedOutputStream(socket.getOutputStream());
            Report report;
            do {
                report = nextReport();
                writeBegan = System.nanoTime();
                writing = true;
                MessageCodec.REPORTS.write(out, report);
                writing = false;
                if (report instanceof Report.Frame frame) {
                    waitingFrames.addAndGet(-weightOf(frame));
                }
            } while (!(report instanceof Report.Trouble trouble && trouble.fatal()));
        } catch (IOException | InterruptedException gone) {
            // Either way there is nobody left to tell.
        } finally {
            cutOff();
        }
    }

    private Report nextReport() throws InterruptedException {
        Report report = reports.poll();
        while (report == null) {
            LockSupport.parkNanos(FRAME_ROUND.toNanos());
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            report = reports.poll();
        }
        return report;
    }

    private void cutOff() {
        open = false;
        Threads.close(socket);
        writer.interrupt();
    }
}
