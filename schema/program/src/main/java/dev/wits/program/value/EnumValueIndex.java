package dev.wits.program.value;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** An enum's values, with an index, so that a long enum is no slower to use than a short one. */
final class EnumValueIndex extends AbstractList<String> {
    private final List<String> inOrder;
    private final Map<String, String> byAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    EnumValueIndex(List<String> words) {
        inOrder = List.copyOf(words);
        inOrder.forEach(word -> byAnyCase.putIfAbsent(word, word));
    }

    /** Returns the value that some text spells, in any letter case. */
    Optional<String> find(String text) {
        return Optional.ofNullable(byAnyCase.get(text));
    }

    @Override
    public String get(int index) {
        return inOrder.get(index);
    }

    @Override
    public int size() {
        return inOrder.size();
    }
}
