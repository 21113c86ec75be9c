package dev.wits.importers.translation;

import static java.util.Objects.requireNonNull;

import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An element to be written, which remembers what it was translated from. */
public final class OutputElement {
    private static final Pattern NODE_ATTRIBUTE =
            Pattern.compile("(?i)Name|Id|When|While|Disabled|Type|That|Behavior|Weight|xmlns");

    public final String name;
    public final SourceRef origin;
    public final Map<String, String> attributes = new LinkedHashMap<>();
    public final List<OutputElement> children = new ArrayList<>();
    public final List<String> xmlComments = new ArrayList<>();
    public String text = "";

    /** Whether nothing in the file stands for it, so that no comment there can be about it. */
    boolean isMadeUp;

    private final @Nullable Element element;
    private int comments;

    public OutputElement(String name, SourceRef origin) {
        this.name = name;
        this.origin = origin;
        this.element = null;
    }

    public OutputElement(String name, Element element) {
        this.name = name;
        this.origin = SourceRef.of(element);
        this.element = element;
    }

    /** Spells text as a literal in an expression. */
    public static String quoted(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'";
    }

    public static OutputElement sequence(SourceRef at, OutputElement... children) {
        return new OutputElement("Sequence", at).add(children);
    }

    public static OutputElement selector(SourceRef at, OutputElement... children) {
        return new OutputElement("Selector", at).add(children);
    }

    public static OutputElement condition(SourceRef at, String test) {
        return new OutputElement("Condition", at).with("That", test);
    }

    public static OutputElement set(String variable, Object value, SourceRef at) {
        return new OutputElement("Set", at).with("Variable", variable).with("Value", value.toString());
    }

    /** Returns a node that never ends. */
    public static OutputElement running(SourceRef at) {
        return new OutputElement("Repeat", at).add(new OutputElement("AlwaysSucceed", at));
    }

    /** Returns the XML element that it was made from. */
    public Element element() {
        return requireNonNull(element);
    }

    /** Sets an attribute, unless the value is empty. */
    public OutputElement with(String attribute, String value) {
        if (!value.isEmpty()) {
            attributes.put(attribute, value);
        }
        return this;
    }

    public OutputElement saying(String content) {
        text = content;
        return this;
    }

    public OutputElement madeUp() {
        isMadeUp = true;
        return this;
    }

    public OutputElement add(OutputElement... more) {
        return add(List.of(more));
    }

    public OutputElement add(List<OutputElement> more) {
        children.addAll(more);
        return this;
    }

    /** Adds a comment after those that it has, unless that says nothing. */
    public OutputElement comment(String words) {
        if (words.codePoints().anyMatch(Character::isLetterOrDigit)) {
            children.add(comments++, new OutputElement("Comment", origin).saying(words.strip()));
        }
        return this;
    }

    /** Gives a parameter, as an {@code Argument} if a node has an attribute of that name. */
    public OutputElement give(String parameter, String value) {
        if (NODE_ATTRIBUTE.matcher(parameter).matches()) {
            return add(new OutputElement("Argument", origin)
                    .with("Name", parameter)
                    .saying(value));
        }
        attributes.put(parameter, value);
        return this;
    }

    /** Returns it or, if it has guards, a sequence around it, so that its parent does not take them for its own. */
    public OutputElement unguarded() {
        return attributes.containsKey("When") || attributes.containsKey("While")
                ? new OutputElement("Sequence", origin).add(this)
                : this;
    }

    public boolean holdsAny(String... names) {
        return List.of(names).contains(name) || children.stream().anyMatch(child -> child.holdsAny(names));
    }
}
