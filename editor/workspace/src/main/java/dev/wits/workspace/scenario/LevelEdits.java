package dev.wits.workspace.scenario;

import static java.util.Objects.requireNonNull;

import dev.wits.level.MovingAiMap;
import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.TextDifference;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Edits to a level's file. They rewrite no letter that they need not. */
public final class LevelEdits {
    private static final String OPEN = MovingAiMap.OPEN.substring(0, 1);
    private static final String WALL = MovingAiMap.WALLS.substring(0, 1);

    private LevelEdits() {}

    /** Makes cells walls, or open ground. One that already is keeps its letter, so trees stay trees. */
    public static Edit paint(String file, List<CellRange> blocks, boolean wall) {
        return edit(wall ? "Paint walls" : "Erase walls", file, document -> {
            MovingAiMap level = read(document);
            StringBuilder text = new StringBuilder(document.text());
            blocks.stream().flatMap(block -> block.on(level).stream()).forEach(block -> fill(text, level, block, wall));
            return text.toString();
        });
    }

    private static void fill(StringBuilder text, MovingAiMap level, CellRange block, boolean wall) {
        for (int y = block.top(); y <= block.bottom(); y++) {
            for (int at = level.offsetOf(block.left(), y); at <= level.offsetOf(block.right(), y); at++) {
                if (MovingAiMap.isWall(text.charAt(at)) != wall) {
                    text.setCharAt(at, (wall ? WALL : OPEN).charAt(0));
                }
            }
        }
    }

    /**
     * Adds open ground at the right and the bottom, or cuts cells off there, so that nothing changes its place.
     *
     * @param walledIn whether the outer wall moves with the edge
     */
    public static Edit resize(String file, int width, int height, boolean walledIn) {
        return edit("Resize level", file, document -> {
            checkSize(width, height);
            MovingAiMap old = read(document);
            StringBuilder text = new StringBuilder(resized(document, old, width, height));
            if (walledIn) {
                MovingAiMap level = read(Document.of(file, text.toString()));
                int right = old.width() - 1;
                int bottom = old.height() - 1;
                int innerRight = Math.min(right, width - 2);
                int innerBottom = Math.min(bottom, height - 2);
                Stream.of(
                                new CellRange(right, 1, innerRight, innerBottom),
                                new CellRange(1, bottom, innerRight, innerBottom))
                        .flatMap(oldWall -> oldWall.on(level).stream())
                        .forEach(inside -> fill(text, level, inside, false));
                new CellRange(0, 0, width - 1, height - 1).edges().forEach(edge -> fill(text, level, edge, true));
            }
            return text.toString();
        });
    }

    private static String resized(Document document, MovingAiMap level, int width, int height) {
        String old = document.text();
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (int y = 0; y < Math.min(height, level.height()); y++) {
            text.append(old, copied, level.offsetOf(Math.min(width, level.width()), y));
            text.append(OPEN.repeat(Math.max(0, width - level.width())));
            copied = level.offsetOf(level.width(), y);
        }
        text.append((document.lineEnding() + OPEN.repeat(width)).repeat(Math.max(0, height - level.height())));
        text.append(old, level.offsetOf(level.width(), level.height() - 1), old.length());
        // The later number goes first, so that the other stays where it was found.
        Stream.of(Map.entry(level.writtenWidth(), width), Map.entry(level.writtenHeight(), height))
                .filter(side -> side.getKey().cells() != side.getValue())
                .sorted(Comparator.comparingInt(side -> -side.getKey().start()))
                .forEach(side -> text.replace(
                        side.getKey().start(),
                        side.getKey().end(),
                        side.getValue().toString()));
        return text.toString();
    }

    /** Fills an empty file with open ground that has a wall all round it. */
    static Edit create(String file, int width, int height) {
        return edit("Make a level", file, document -> {
            checkSize(width, height);
            if (!document.text().isEmpty()) {
                throw new EditRefused(file + " is not empty, so it was left as it is.");
            }
            StringBuilder text = new StringBuilder("type octile\nheight " + height + "\nwidth " + width + "\nmap\n");
            for (int y = 0; y < height; y++) {
                boolean solid = y == 0 || y == height - 1 || width < 2;
                text.append(solid ? WALL.repeat(width) : WALL + OPEN.repeat(width - 2) + WALL)
                        .append('\n');
            }
            return text.toString();
        });
    }

    /** Fills an empty file with another level's text. A new file is saved as UTF-8, so a Tiled map must declare that. */
    static Edit copy(Document level, String file) {
        String text = level.text().replaceFirst("^(<\\?xml[^>]*encoding\\s*=\\s*[\"'])[^\"']*", "$1UTF-8");
        return edit("Copy a level", file, empty -> text);
    }

    private static void checkSize(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LevelData.MAX_SIDE) {
            throw new EditRefused("A level has from 1 to " + LevelData.MAX_SIDE + " cells each way.");
        }
    }

    private static MovingAiMap read(Document document) {
        try {
            return MovingAiMap.read(document.source());
        } catch (LevelException bad) {
            throw new EditRefused(requireNonNull(new UnusableLevel(bad, document).getMessage()));
        }
    }

    private static Edit edit(String label, String file, Function<Document, String> rewrite) {
        return new Edit(label, Address.ofFile(file), document -> {
            TextDifference change = TextDifference.between(document.text(), rewrite.apply(document));
            return new Edit.Result(change.apply(document), Edit.Result.WHOLE_FILE);
        });
    }
}
