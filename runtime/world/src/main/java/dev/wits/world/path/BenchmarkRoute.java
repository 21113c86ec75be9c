package dev.wits.world.path;

import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A row of a Moving AI scenario file: a start and a goal. */
public record BenchmarkRoute(Spot from, Spot to) {
    /** A row ends with the map's width and height, two places and a length. What comes before may have spaces in it. */
    private static final int NUMBERS = 7;

    private static final Pattern WORD = Pattern.compile("\\S+");

    /** Reads a scenario file that is meant for a level. */
    public static List<BenchmarkRoute> readAll(Source source, LevelData level) throws LevelException {
        List<String> lines = source.text().lines().toList();
        List<BenchmarkRoute> trips = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (!line.isBlank() && !line.strip().toLowerCase(Locale.ROOT).startsWith("version")) {
                trips.add(read(WORD.matcher(line).results().toList(), source.at(i + 1, 1), level));
            }
        }
        if (trips.isEmpty()) {
            throw new LevelException(source.at(0), "this has no rows; name a Moving AI scenario file");
        }
        return trips;
    }

    private static BenchmarkRoute read(List<MatchResult> words, Location line, LevelData level) throws LevelException {
        if (words.size() < NUMBERS + 2) {
            throw new LevelException(
                    line,
                    "this row is too short; give bucket, map, width, height, start x and y, goal x and y, and length");
        }
        List<MatchResult> numbers = words.subList(words.size() - NUMBERS, words.size());
        int width = below(Integer.MAX_VALUE, numbers.get(0), line);
        int height = below(Integer.MAX_VALUE, numbers.get(1), line);
        if (width != level.width() || height != level.height()) {
            throw new LevelException(
                    placeOf(numbers.get(0), line),
                    "this row is for a map of " + width + " by " + height + " cells, not " + level.width() + " by "
                            + level.height() + "; name the map that it was made for");
        }
        return new BenchmarkRoute(
                new Spot(below(width, numbers.get(2), line), below(height, numbers.get(3), line)),
                new Spot(below(width, numbers.get(4), line), below(height, numbers.get(5), line)));
    }

    private static int below(int limit, MatchResult word, Location line) throws LevelException {
        if (!word.group().matches("[0-9]{1,9}") || Integer.parseInt(word.group()) >= limit) {
            throw new LevelException(
                    placeOf(word, line),
                    "\"" + word.group() + "\" does not count cells of this map; give a whole number that is on it");
        }
        return Integer.parseInt(word.group());
    }

    private static Location placeOf(MatchResult word, Location line) {
        return line.source().at(line.offset() + word.start());
    }
}
