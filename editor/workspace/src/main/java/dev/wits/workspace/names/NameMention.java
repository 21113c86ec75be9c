package dev.wits.workspace.names;

import dev.wits.program.text.Markup;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.ValueEdits;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One place where a name is written.
 *
 * @param from where it starts in the passage
 * @param doubtful whether it may be only text that happens to be spelt like the name
 * @param parameter for {@link Syntax#OMITTED_ATTRIBUTE}, the one whose default it is; for a {@link SymbolKind#FACT_VALUE},
 *     the kind of fact; otherwise ""
 */
public record NameMention(
        SymbolKind kind,
        String name,
        SourceText passage,
        int from,
        int to,
        Syntax syntax,
        boolean doubtful,
        String parameter) {
    /** What stands around a name, which limits what can be written in its place. */
    public enum Syntax {
        /** It is all of a value. */
        WHOLE,
        /** In a list with commas. */
        ITEM,
        /** In a list with spaces or commas. */
        WORD,
        ATTRIBUTE_NAME,
        EXPRESSION,
        SCRIPT,
        /** Between quotes, in an expression or a script. */
        QUOTED,
        /** In the {@code Gives} of an {@code Answer}. */
        ANSWER,
        /** Not written: it is the game's default for a parameter that a node leaves out. The passage is the node's tag. */
        OMITTED_ATTRIBUTE,
        /** Not written: it is the game's default for a function's next argument. The stretch is the closing bracket. */
        OMITTED_ARGUMENT
    }

    public NameMention(
            SymbolKind kind, String name, SourceText passage, int from, int to, Syntax syntax, boolean doubtful) {
        this(kind, name, passage, from, to, syntax, doubtful, "");
    }

    static NameMention omittedAttribute(String name, Element node, String parameter) {
        boolean clashes = ValueEdits.needsArgument(node, parameter);
        SourceText tag = SourceText.tagOf(node);
        return new NameMention(
                SymbolKind.TEXT, name, tag, 0, tag.text().length(), Syntax.OMITTED_ATTRIBUTE, clashes, parameter);
    }

    static NameMention omittedArgument(String name, SourceText passage, int bracket) {
        return new NameMention(SymbolKind.TEXT, name, passage, bracket, bracket + 1, Syntax.OMITTED_ARGUMENT, false);
    }

    /** Takes a stretch of a passage without the space around it, unless nothing is left. */
    static Optional<NameMention> of(SymbolKind kind, SourceText passage, int from, int to, Syntax syntax) {
        String written = passage.text().substring(from, to);
        String name = written.strip();
        int start = from + written.indexOf(name);
        return name.isEmpty()
                ? Optional.empty()
                : Optional.of(new NameMention(kind, name, passage, start, start + name.length(), syntax, false));
    }

    /** Takes the first group of each match in a passage. */
    static Stream<NameMention> each(SymbolKind kind, SourceText passage, Pattern pattern, Syntax syntax) {
        Stream<MatchResult> matches = pattern.matcher(passage.text()).results();
        return matches.flatMap(match -> of(kind, passage, match.start(1), match.end(1), syntax).stream());
    }

    static Optional<NameMention> whole(SymbolKind kind, SourceText passage) {
        return of(kind, passage, 0, passage.text().length(), Syntax.WHOLE);
    }

    public Element element() {
        return passage.element();
    }

    public Location location() {
        return element().source().at(passage.offsetOf(from));
    }

    /** Returns whether it is spelt as a name is, in any letter case where that does not matter. */
    public boolean spells(String other) {
        boolean anyCase = syntax == Syntax.ATTRIBUTE_NAME
                || kind == SymbolKind.ENUM_VALUE
                || (kind.ignoresCase() && syntax != Syntax.EXPRESSION);
        return anyCase ? name.equalsIgnoreCase(other) : name.equals(other);
    }

    /** Returns what it would be if another name stood here. */
    public NameMention named(String other) {
        return new NameMention(kind, other, passage, from, to, syntax, doubtful, parameter);
    }

    NameMention as(SymbolKind other) {
        return new NameMention(other, name, passage, from, to, syntax, doubtful, parameter);
    }

    NameMention inFact(String kindOfFact) {
        return new NameMention(kind, name, passage, from, to, syntax, doubtful, kindOfFact);
    }

    public boolean isOmitted() {
        return syntax == Syntax.OMITTED_ATTRIBUTE || syntax == Syntax.OMITTED_ARGUMENT;
    }

    NameMention inDoubt() {
        return new NameMention(kind, name, passage, from, to, syntax, true, parameter);
    }

    public Patch rewrite(String newName) {
        return switch (syntax) {
            case QUOTED ->
                passage.replace(from, to, escaped(newName, passage.text().charAt(from - 1)));
            case OMITTED_ATTRIBUTE ->
                Patch.addingAttributes(element(), " " + parameter + "=\"" + Markup.attribute(newName, '"') + "\"");
            case OMITTED_ARGUMENT -> {
                boolean first =
                        passage.text().substring(0, from).stripTrailing().endsWith("(");
                yield passage.replace(from, to, (first ? "'" : ", '") + escaped(newName, '\'') + "')");
            }
            default -> passage.replace(from, to, newName);
        };
    }

    private static String escaped(String text, char quote) {
        return text.replaceAll(quote == '"' ? "[\\\\\"$]" : "[\\\\']", "\\\\$0");
    }
}
