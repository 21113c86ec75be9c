package dev.wits.protocol.history;

import dev.wits.protocol.MessageCodec;
import dev.wits.protocol.message.Report;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * A game's reports, from which any tick can be shown again. Its memory is bounded: the oldest ticks are dropped first.
 * One thread may add to it while others read.
 */
public final class GameHistory {
    private static final long USUAL_BYTES = 128L << 20;
    private static final int FRAMES_IN_A_CHAPTER = 100;
    private static final int FEWEST_CHAPTERS = 16;

    private final long mostBytes;
    private final Deque<Chapter> chapters = new ArrayDeque<>();
    private Report.Welcome welcome = new Report.Welcome(MessageCodec.VERSION, "", 0);
    private GameSnapshot latest = GameSnapshot.NONE;
    private GameSnapshot afterLastFrame = GameSnapshot.NONE;
    private boolean hasFrames;
    private long firstTick;
    private long bytes;

    /** A snapshot and the reports that follow it, which are dropped together. Another starts only after a whole tick. */
    private static final class Chapter {
        final GameSnapshot start;
        final List<Report> reports = new ArrayList<>();
        int frames;
        long bytes;

        Chapter(GameSnapshot start) {
            this.start = start;
        }
    }

    /** Makes one that holds about 128 MB. */
    public GameHistory() {
        this(USUAL_BYTES);
    }

    public GameHistory(long mostBytes) {
        this.mostBytes = mostBytes;
        chapters.add(new Chapter(GameSnapshot.NONE));
    }

    /** Takes the next report. It keeps what tells of the game, and passes over what was only said to one debugger. */
    public synchronized void add(Report report) {
        if (report instanceof Report.Welcome greeting) {
            welcome = greeting;
        }
        long weight = ReportSize.of(report);
        if (weight == 0) {
            return;
        }
        if (report instanceof Report.Frame frame) {
            beforeFrame(frame);
        }
        chapters.getLast().reports.add(report);
        charge(weight);
        latest = latest.after(report);
        afterLastFrame = report instanceof Report.Frame ? latest : afterLastFrame;
        if (chapters.getLast().bytes > mostBytes) {
            // One tick has outgrown the whole history, so only its outcome is kept.
            chapters.add(new Chapter(latest));
        }
        while (bytes > mostBytes && chapters.size() > 1) {
            bytes -= chapters.removeFirst().bytes;
            firstTick = chapters.getFirst().start.tick();
        }
    }

    private void beforeFrame(Report.Frame frame) {
        if (!hasFrames) {
            firstTick = frame.tick();
            hasFrames = true;
        }
        Chapter last = chapters.getLast();
        boolean full = last.frames >= FRAMES_IN_A_CHAPTER || last.bytes > mostBytes / FEWEST_CHAPTERS;
        if (full && last.frames > 0 && frame.tick() > latest.tick()) {
            startChapter(last);
        }
        chapters.getLast().frames++;
    }

    /** The reports since the last frame belong with the coming one, so they move to the new chapter. */
    private void startChapter(Chapter last) {
        int end = last.reports.size();
        while (!(last.reports.get(end - 1) instanceof Report.Frame)) {
            end--;
        }
        List<Report> moved = last.reports.subList(end, last.reports.size());
        Chapter next = new Chapter(afterLastFrame);
        next.reports.addAll(moved);
        moved.clear();
        chapters.add(next);
        charge(afterLastFrame.asReports().stream()
                .filter(Report.Frame.class::isInstance)
                .mapToLong(ReportSize::of)
                .sum());
    }

    private void charge(long weight) {
        chapters.getLast().bytes += weight;
        bytes += weight;
    }

    /** Returns the game's name. */
    public synchronized String game() {
        return welcome.game();
    }

    /** Returns whether it has no frame yet. */
    public synchronized boolean isEmpty() {
        return !hasFrames;
    }

    /** Returns the oldest tick that it still has. */
    public synchronized long firstTick() {
        return firstTick;
    }

    /** Returns the snapshot of the latest frame. */
    public synchronized GameSnapshot latest() {
        return afterLastFrame;
    }

    /** Returns how things stood at the end of a tick: the latest kept tick that is no later, or else the first. */
    public synchronized GameSnapshot at(long tick) {
        long wanted = Math.max(tick, firstTick);
        if (wanted >= afterLastFrame.tick()) {
            return afterLastFrame;
        }
        Chapter chapter = chapterOf(wanted);
        GameSnapshot shown = chapter.start;
        GameSnapshot snapshot = chapter.start;
        for (Report report : chapter.reports) {
            if (report instanceof Report.Frame frame && frame.tick() > wanted) {
                break;
            }
            snapshot = snapshot.after(report);
            shown = report instanceof Report.Frame ? snapshot : shown;
        }
        return shown;
    }

    private Chapter chapterOf(long tick) {
        Chapter found = chapters.getFirst();
        for (Chapter chapter : chapters) {
            found = chapter.start.tick() <= tick ? chapter : found;
        }
        return found;
    }

    /** Returns the reports that lead from the snapshot {@link #at} one tick to that at a later one. */
    public synchronized List<Report> between(long after, long upTo) {
        List<Report> found = new ArrayList<>();
        List<Report> waiting = new ArrayList<>();
        long from = Math.max(after, firstTick);
        Chapter first = chapterOf(from);
        for (Chapter chapter :
                chapters.stream().dropWhile(each -> !each.equals(first)).toList()) {
            for (Report report : chapter.reports) {
                waiting.add(report);
                if (report instanceof Report.Frame frame) {
                    if (frame.tick() > upTo) {
                        return found;
                    }
                    if (frame.tick() > from) {
                        found.addAll(waiting);
                    }
                    waiting.clear();
                }
            }
        }
        return found;
    }

    /** Returns reports from which another history can show all that this one can. */
    public synchronized List<Report> all() {
        List<Report> all = new ArrayList<>(List.of(welcome));
        if (!chapters.getFirst().start.equals(GameSnapshot.NONE)) {
            all.addAll(chapters.getFirst().start.asReports());
        }
        chapters.forEach(chapter -> all.addAll(chapter.reports));
        return all;
    }
}
