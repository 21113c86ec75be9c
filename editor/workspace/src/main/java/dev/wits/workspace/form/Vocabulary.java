package dev.wits.workspace.form;

import dev.wits.schema.expression.Expressions;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The words that a project uses without declaring them anywhere, so that the next use can be spelt alike. */
final class Vocabulary {
    static final Vocabulary EMPTY = new Vocabulary(List.of());

    /** What a word names. */
    enum Topic {
        EVENT,
        SIDE,
        MARKER,
        ENTITY,
        TAG,
        ROLE,
        KEY
    }

    private final Map<Topic, Set<String>> words = new EnumMap<>(Topic.class);

    Vocabulary(List<Document> files) {
        files.forEach(file -> file.root().ifPresent(this::collect));
    }

    private void collect(Element element) {
        if (element.is("Entity")) {
            add(Topic.ENTITY, element.value("Name"));
            add(Topic.SIDE, element.value("Side"));
            add(Topic.ROLE, element.value("Role"));
            addEach(Topic.TAG, element.value("Tags"));
        } else if (element.is("Marker")) {
            add(Topic.MARKER, element.value("Name"));
        } else if (element.is("Send") || element.is("WaitFor") || element.is("Transition")) {
            addEach(Topic.EVENT, element.value("Event"));
        } else if (element.is("Cooldown") || element.is("Once") || element.is("Semaphore")) {
            add(Topic.KEY, element.value("Key"));
        }
        element.children().forEach(this::collect);
    }

    private void addEach(Topic topic, String list) {
        Stream.of(list.split(",", -1)).forEach(word -> add(topic, word.strip()));
    }

    private void add(Topic topic, String word) {
        if (!word.isEmpty() && !word.equals("*") && !Expressions.isBraced(word)) {
            words.computeIfAbsent(topic, unused -> new TreeSet<>()).add(word);
        }
    }

    Set<String> about(Topic topic) {
        return words.getOrDefault(topic, Set.of());
    }
}
