package dev.wits.program.bundle;

import dev.wits.program.text.Spelling;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** An enum's constants as a bundle spells them: in lower case. */
public final class EnumSpelling<E extends Enum<E>> {
    private final Map<String, E> byWord;

    EnumSpelling(E[] constants) {
        byWord = Arrays.stream(constants).collect(Collectors.toMap(EnumSpelling::of, constant -> constant));
    }

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    E read(String word, JsonObject in) throws BadBundle {
        E constant = byWord.get(word);
        if (constant == null) {
            throw in.damaged(Spelling.quote(word) + " has no meaning here");
        }
        return constant;
    }
}
