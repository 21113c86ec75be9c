package dev.wits.schema.expression;

import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.ValueType;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.text.Location;
import dev.wits.schema.value.BadValue;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the commas in a value that may have been meant as decimal points. One is in doubt if it stands between digits,
 * the commas next to it have a space, and the value would be good with a point there. So {@code 1,5, 2} is in doubt as a
 * position, and neither {@code 1,5} nor {@code 1,2,3} is.
 */
public record DecimalCommas(String text, Reader<?> reader) {
    /** The group is the comma. A number after it that starts with 0, as in 1,05, is suspect whatever the spacing. */
    private static final List<Pattern> SUSPECTS = List.of(
            Pattern.compile("(?<![\\w,]|,[+-]|(?<!\\.)\\.)\\d++(,)\\d++(?!\\.\\d|[a-zA-Z]*+,\\S)"),
            Pattern.compile("(?<![\\w.])\\d++(,)0\\d++(?!\\.\\d)"));

    private static final Pattern THOUSANDS = Pattern.compile("(?<![\\d.])[1-9]\\d{0,2},\\d{3}(?!\\d)");
    private static final Pattern POSITION = Pattern.compile("[^;|]+");
    private static final int LONGEST_SHOWN = 60;
    private static final int CONTEXT = 20;

    /** Reads a text as the value is read. */
    @FunctionalInterface
    public interface Reader<T> {
        T read(String text) throws BadValue;
    }

    /** A comma that was read as a separator, at an index of the value. The message gives both spellings. */
    public record Doubt(int index, String message) {
        /** Returns it as a warning, given the place in the file of each index. */
        public Finding warning(IntFunction<Location> locate) {
            return locate.apply(index).warning(message).because(new FindingCause.DecimalComma());
        }
    }

    /** Reads what someone has just typed, and refuses a doubt, since they can type it again. */
    public static Expr readStrictly(String text, Reader<Expr> reader) throws BadValue {
        DecimalCommas commas = new DecimalCommas(text, reader);
        Expr read;
        try {
            read = reader.read(text);
        } catch (BadValue refused) {
            throw commas.explain(refused);
        }
        Doubt doubt = commas.doubtAbout(read).orElse(null);
        if (doubt != null) {
            throw new BadValue(doubt.index(), doubt.message(), new FindingCause.DecimalComma());
        }
        return read;
    }

    /** Returns any doubt about the text, given what it was read as. */
    public Optional<Doubt> doubtAbout(Expr read) {
        if (text.indexOf(',') < 0) {
            return Optional.empty();
        }
        BitSet separators = new BitSet();
        if (read instanceof Expr.Constant) {
            ValueType item = read.type().isList() ? read.type().item() : read.type();
            if (item.accepts(ValueType.VECTOR)) {
                return doubtAboutPositions();
            }
            separators.set(0, item.kind() == ValueType.Kind.FLOAT ? text.length() : 0);
        }
        markSeparators(read, separators);
        return doubtAmong(separators);
    }

    /** Returns any doubt about a text of positions, with semicolons or bars between them. */
    public Optional<Doubt> doubtAboutPositions() {
        BitSet separators = new BitSet();
        POSITION.matcher(text)
                .results()
                .filter(position ->
                        position.group().indexOf(',') != position.group().lastIndexOf(','))
                .forEach(inThreeParts -> separators.set(inThreeParts.start(), inThreeParts.end()));
        return doubtAmong(separators);
    }

    /** Marks what follows each value but the last, wherever one value fewer would do. */
    private static void markSeparators(Expr expr, BitSet separators) {
        List<Expr> operands = expr.operands();
        if (couldTakeFewer(expr)) {
            operands.stream()
                    .limit(Math.max(0, operands.size() - 1))
                    .forEach(operand -> separators.set(operand.span().end()));
        }
        operands.forEach(operand -> markSeparators(operand, separators));
    }

    private static boolean couldTakeFewer(Expr expr) {
        int given = expr.operands().size();
        if (expr instanceof Expr.Apply apply) {
            return apply.operation() == Operation.LIST || (apply.operation() == Operation.VECTOR && given == 3);
        }
        return expr instanceof Expr.Call call && given > call.function().required();
    }

    private Optional<Doubt> doubtAmong(BitSet separators) {
        BitSet commas = suspects();
        commas.and(separators);
        if (commas.isEmpty()) {
            return Optional.empty();
        }
        // Making them all points may leave too few values, where the first alone would not.
        int first = commas.nextSetBit(0);
        BitSet meant = reads(spelt(commas, ".")) ? commas : commas.get(0, first + 1);
        if (!reads(spelt(meant, "."))) {
            return Optional.empty();
        }
        return Optional.of(new Doubt(
                first,
                Spelling.quote(excerpt(text, first))
                        + " may have a decimal comma, but a comma separates numbers; write "
                        + excerpt(spelt(meant, "."), first) + " for a decimal, or " + excerpt(spelt(meant, ", "), first)
                        + " for separate numbers"));
    }

    /** Returns an error that gives the right spelling if decimal commas are all that is wrong, or else the one given. */
    public BadValue explain(BadValue refused) {
        BitSet commas = suspects();
        if (commas.isEmpty() || THOUSANDS.matcher(text).find()) {
            return refused;
        }
        String pointed = spelt(commas, ".");
        int first = commas.nextSetBit(0);
        String apart = text.replace(", ", "; ");
        String orApart = reads(apart) ? ", or " + excerpt(apart, first) + " for separate positions" : "";
        // Those who write decimal commas put semicolons between numbers.
        return Stream.of(pointed, pointed.replace(';', ','))
                .filter(this::reads)
                .findFirst()
                .map(right -> new BadValue(
                        refused.index(),
                        Spelling.quote(excerpt(text, first)) + " has a decimal comma; write " + excerpt(right, first)
                                + orApart))
                .orElse(refused);
    }

    private BitSet suspects() {
        BitSet commas = new BitSet();
        SUSPECTS.forEach(suspect -> suspect.matcher(text).results().forEach(found -> commas.set(found.start(1))));
        return commas;
    }

    private String spelt(BitSet commas, String replacement) {
        StringBuilder spelt = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            spelt.append(commas.get(i) ? replacement : text.charAt(i));
        }
        return spelt.toString();
    }

    private boolean reads(String other) {
        try {
            reader.read(other);
            return true;
        } catch (BadValue refused) {
            return false;
        }
    }

    /** Returns a spelling of the value, or the part around an index if the value is long. */
    private String excerpt(String spelling, int index) {
        if (text.length() <= LONGEST_SHOWN) {
            return spelling.strip();
        }
        int start = Math.max(0, index - CONTEXT);
        int end = Math.min(spelling.length(), index + CONTEXT);
        return (start > 0 ? "..." : "") + spelling.substring(start, end) + (end < spelling.length() ? "..." : "");
    }
}
