package dev.wits.importers.gdx;

import static dev.wits.program.text.Spelling.quote;

import dev.wits.importers.translation.InferredType;
import dev.wits.program.value.ValueType;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import dev.wits.schema.value.BadValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one line of gdx-ai's text format: guards in brackets, a task with its attributes, and a comment. */
final class LineParser {
    private static final Pattern TASK = Pattern.compile("\\$?[A-Za-z_][\\w.$]*+\\??");
    private static final Pattern ATTRIBUTE = Pattern.compile("([A-Za-z_]\\w*+\\??)[ \\t]*+:[ \\t]*+");
    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"");
    private static final Pattern UNQUOTED = Pattern.compile("[^#:\"() \\t][^() \\t]*+");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cf}]");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|.)");

    final int indent;

    @Nullable
    ParsedTask task;

    @Nullable
    String comment;

    private final Source source;
    private final String text;
    private final int end;
    private int offset;

    LineParser(Source source, int start, int end) throws BadValue {
        this.source = source;
        this.text = source.text();
        this.end = end;
        this.offset = start;
        skipSpace();
        indent = offset - start;
        List<ParsedTask> guards = new ArrayList<>();
        while (take('(')) {
            if (!take(')')) {
                guards.add(task(List.of()));
                if (!take(')')) {
                    throw malformed("a guard is one task; close it with )");
                }
            }
        }
        if (!guards.isEmpty() || (offset < end && text.charAt(offset) != '#')) {
            task = task(guards);
        }
        if (take('#')) {
            comment = text.substring(offset, end).strip();
        } else if (offset < end) {
            throw malformed("this is not an attribute; write it as name:value");
        }
    }

    private ParsedTask task(List<ParsedTask> guards) throws BadValue {
        Location location = source.at(offset);
        String name = match(TASK)
                .orElseThrow(() -> malformed("a task's name is needed here"))
                .group();
        Map<String, ParsedTask.Value> attributes = new LinkedHashMap<>();
        skipSpace();
        for (Optional<MatchResult> next = match(ATTRIBUTE); next.isPresent(); next = match(ATTRIBUTE)) {
            if (attributes.put(next.get().group(1), value()) != null) {
                throw malformed(quote(next.get().group(1)) + " is given twice; keep one");
            }
            skipSpace();
        }
        return new ParsedTask(name, location, attributes, guards, new ArrayList<>());
    }

    private ParsedTask.Value value() throws BadValue {
        Optional<MatchResult> quoted = match(QUOTED);
        if (quoted.isPresent()) {
            String plain = ESCAPE.matcher(quoted.get().group(1))
                    .replaceAll(escape -> Matcher.quoteReplacement(unescape(escape.group(1))));
            return new ParsedTask.Value(plain, ValueType.STRING);
        }
        int start = offset;
        String word = match(UNQUOTED).map(MatchResult::group).orElse("");
        // Java reads 0.5f as a number, and so gdx-ai does.
        String plain = word.replaceAll("(?<=[\\d.])[fFdD]$", "");
        if (!word.matches("null|-?\\d+") && InferredType.typeOf(plain).equals(ValueType.STRING)) {
            offset = start;
            throw malformed(
                    "a value is a number with a decimal point, true, false, null, or text in straight quotes; mend this one");
        }
        return new ParsedTask.Value(plain, word.equals("null") ? ValueType.NULL : InferredType.typeOf(plain));
    }

    private static String unescape(String escape) {
        if (escape.length() > 1 && escape.startsWith("u")) {
            return Character.toString(Integer.parseInt(escape.substring(1), 16));
        }
        int known = "bfnrt".indexOf(escape);
        return known < 0 ? escape : "\b\f\n\r\t".substring(known, known + 1);
    }

    private Optional<MatchResult> match(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(offset, end);
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        offset = matcher.end();
        return Optional.of(matcher);
    }

    private boolean take(char wanted) {
        boolean found = offset < end && text.charAt(offset) == wanted;
        if (found) {
            offset++;
            skipSpace();
        }
        return found;
    }

    private void skipSpace() {
        while (offset < end && (text.charAt(offset) == ' ' || text.charAt(offset) == '\t')) {
            offset++;
        }
    }

    private BadValue malformed(String message) {
        // Text that was pasted from a page or a terminal can hold characters that nobody sees.
        Matcher unseen = UNSEEN.matcher(text).region(offset, end);
        return new BadValue(
                offset,
                unseen.lookingAt()
                        ? "the invisible character " + Character.getName(text.codePointAt(offset))
                                + " is here; remove it, or type a space"
                        : message);
    }
}
