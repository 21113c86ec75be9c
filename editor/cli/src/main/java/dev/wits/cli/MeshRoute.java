package dev.wits.cli;

import dev.wits.level.model.LevelException;
import dev.wits.program.text.Spelling;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A row of a file of routes: x,y,z of a start, a tab, and x,y,z of a goal. Further columns are passed over. */
record MeshRoute(Spot from, Spot to) {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,40}(\\.\\d{0,40})?|\\.\\d{1,40})([eE][-+]?\\d{1,2})?");
    private static final Pattern LINE = Pattern.compile("[^\\r\\n]+");

    /** Three words with commas between them. Spreadsheets put quotes round that, and editors turn tabs to spaces. */
    private static final Pattern PLACE =
            Pattern.compile("\"?([^\\s,\"]++) *+, *+([^\\s,\"]++) *+, *+([^\\s,\"]++)\"?(?! *,)(?:\\s++|$)");

    static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    /** Reads every row. Blank lines, those that start with #, and a heading that has no digits are not rows. */
    static List<MeshRoute> readAll(Source source) throws LevelException {
        List<MeshRoute> routes = new ArrayList<>();
        for (Matcher line = LINE.matcher(source.text()); line.find(); ) {
            String row = line.group().stripLeading();
            boolean isHeading = routes.isEmpty() && row.chars().noneMatch(Character::isDigit);
            if (!row.isEmpty() && !row.startsWith("#") && !isHeading) {
                MatchResult start = placeAt(source.at(line.end() - row.length()), line.end(), "start");
                MatchResult goal = placeAt(source.at(start.end()), line.end(), "goal");
                routes.add(new MeshRoute(spotOf(start, source), spotOf(goal, source)));
            }
        }
        if (routes.isEmpty()) {
            throw new LevelException(source.at(0), "this has no rows; write x,y,z, a tab and x,y,z on each line");
        }
        return routes;
    }

    /** Says how many of the routes' ends are off a level's navmesh, if any are. */
    static Optional<String> remarkOn(List<MeshRoute> routes, Level level) {
        Kit kit = new Kit(level);
        long all = 2L * routes.size();
        long off = routes.stream()
                .flatMap(route -> Stream.of(route.from, route.to))
                .filter(kit::isWall)
                .count();
        String advice = 2 * off > all ? "; check --up, and that the places and the body are in the mesh's unit" : "";
        return off == 0
                ? Optional.empty()
                : Optional.of("warning: " + off + " of the " + all + " places " + (off == 1 ? "is" : "are")
                        + " off the navmesh" + advice);
    }

    private static MatchResult placeAt(Location start, int end, String role) throws LevelException {
        Matcher place = PLACE.matcher(start.source().text()).region(start.offset(), end);
        if (!place.lookingAt()) {
            throw new LevelException(
                    start, "the " + role + " belongs here, as three numbers; write x,y,z, a tab and x,y,z");
        }
        return place.toMatchResult();
    }

    private static Spot spotOf(MatchResult place, Source source) throws LevelException {
        double[] numbers = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            String word = place.group(axis + 1);
            if (!isNumber(word)) {
                throw new LevelException(
                        source.at(place.start(axis + 1)),
                        Spelling.quote(word) + " is not a number; write one such as -1.5");
            }
            numbers[axis] = Double.parseDouble(word);
        }
        return new Spot(numbers[0], numbers[1], numbers[2]);
    }
}
