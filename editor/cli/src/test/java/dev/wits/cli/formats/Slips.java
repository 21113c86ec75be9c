package dev.wits.cli.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a file at random. Most slips keep its syntax, so that they get past the first check. */
final class Slips {
    private static final Pattern WORD = Pattern.compile("[\\w.]+");
    private static final Pattern QUOTED = Pattern.compile("(?<=[=:] ?\")[^\"]*(?=\")");
    private static final Pattern PART =
            Pattern.compile("<\\w+ ?[^<>]*/>| \\w+=\"[^\"]*\"|\\{[^{}]*}|\\[[^\\[\\]]*]|\"\\w+\": ?[^,{\\[]*,");
    private static final List<String> ODD = List.of(
            "",
            " ",
            "0",
            "-1",
            "1e308",
            "1e999",
            "1e-320",
            "2147483648",
            "-9223372036854775808",
            "NaN",
            "null",
            "true",
            "{",
            "{}",
            "[]",
            "[null]",
            "'",
            "..",
            "\u00ff");

    private final Random random;

    Slips(long seed) {
        random = new Random(seed);
    }

    byte[] in(List<byte[]> files) {
        String text = new String(pick(files), ISO_8859_1);
        for (int left = 1 + random.nextInt(3); left > 0 && !text.isEmpty(); left--) {
            text = slip(text);
        }
        return text.getBytes(ISO_8859_1);
    }

    private String slip(String text) {
        int at = random.nextInt(text.length());
        return switch (random.nextInt(10)) {
            case 0 -> text.substring(0, at) + (char) random.nextInt(256) + text.substring(at + 1);
            case 1 ->
                text.substring(0, at) + (char) (text.charAt(at) ^ 1 << random.nextInt(8)) + text.substring(at + 1);
            case 2 -> text.substring(0, at) + text.substring(Math.min(text.length(), at + 1 + random.nextInt(20)));
            case 3 -> withLinesMoved(text);
            case 4, 5 -> withOneReplaced(text, WORD);
            case 6, 7 -> withOneReplaced(text, QUOTED);
            default -> withOneReplaced(text, PART);
        };
    }

    /** Puts something odd, or another of its kind, in one match's place. */
    private String withOneReplaced(String text, Pattern kind) {
        List<MatchResult> matches = kind.matcher(text).results().toList();
        if (matches.isEmpty()) {
            return text;
        }
        MatchResult victim = pick(matches);
        String other = switch (random.nextInt(5)) {
            case 0 -> "";
            case 1, 2 -> pick(ODD);
            default -> pick(matches).group();
        };
        return text.substring(0, victim.start()) + other + text.substring(victim.end());
    }

    private String withLinesMoved(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        int from = random.nextInt(lines.size());
        int to = random.nextInt(lines.size());
        switch (random.nextInt(3)) {
            case 0 -> lines.remove(from);
            case 1 -> lines.add(to, lines.get(from));
            default -> Collections.swap(lines, from, to);
        }
        return String.join("\n", lines);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
