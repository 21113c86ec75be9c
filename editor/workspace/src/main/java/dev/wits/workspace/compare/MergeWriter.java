package dev.wits.workspace.compare;

import dev.wits.program.text.Markup;
import dev.wits.schema.project.Conflict;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Style;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes an arranged merge from the pieces of its three versions, so that what neither side touched stays as written. */
final class MergeWriter {
    private final StringBuilder xml = new StringBuilder();
    private final String step;
    private int conflicts;

    MergeWriter(Trio root, Document ours) {
        step = Style.around(ours, root.model()).step();
        elementWithRemarks(root, 0);
    }

    String text(String lineEnding) {
        return xml.toString().replaceAll("\r\n?", "\n").replace("\n", lineEnding);
    }

    int conflicts() {
        return conflicts;
    }

    /** Both gaps are merged first, since a conflict over either is written inside the element. */
    private void elementWithRemarks(Trio trio, int depth) {
        xml.append(gap(trio, Remarks::before, depth));
        String after = gap(trio, Remarks::after, depth);
        element(trio, depth);
        xml.append(after);
    }

    private void element(Trio trio, int depth) {
        String name = StartTag.nameOf(trio);
        xml.append('<').append(name).append(StartTag.attributesOf(trio));
        boolean hasText = Stream.of(trio.ours, trio.theirs)
                .anyMatch(side -> side != null && !side.text().isEmpty());
        String start = hasText ? "" : gap(trio, Remarks::atStartOf, depth);
        String end = hasText ? withRemarks(trio, textOf(trio)) : gap(trio, Remarks::atEndOf, depth);
        if (trio.isInDoubt && !trio.isDeleted() && !StartTag.hasClash(trio)) {
            trio.conflicts.add(0, new Conflict(Conflict.IDENTITY, summaryOf(trio.ours), summaryOf(trio.theirs)));
        }
        boolean holdsElements = !trio.children.isEmpty() || !trio.conflicts.isEmpty();
        if (!holdsElements
                && (start + end).isBlank()
                && (trio.model().isSelfClosing() || !trio.model().children().isEmpty())) {
            xml.append(
                    trio.model().source().text().startsWith(" />", trio.model().end() - 3) ? " />" : "/>");
            return;
        }
        xml.append('>').append(start);
        int contentStart = xml.length();
        trio.conflicts.forEach(conflict -> xml.append(newLine(depth + 1)).append(conflict.xml()));
        conflicts += trio.conflicts.size();
        for (Trio child : trio.children) {
            if (hasText) {
                xml.append(newLine(depth + 1));
                element(child, depth + 1);
            } else {
                elementWithRemarks(child, depth + 1);
            }
        }
        boolean opensALine = holdsElements && "\r\n".indexOf(xml.charAt(contentStart)) >= 0;
        xml.append(end.isEmpty() && opensALine ? newLine(depth) : end)
                .append("</")
                .append(name)
                .append('>');
    }

    private static String summaryOf(@Nullable Element element) {
        return element == null
                ? Conflict.DELETED
                : element.source()
                        .text()
                        .substring(element.start() + 1, element.contentStart() - 1)
                        .replaceFirst("/$", "")
                        .replace('"', '\'');
    }

    /** Text is taken from one side, or merged without its markup, so the remarks in it are merged apart. */
    private static String withRemarks(Trio trio, String text) {
        if (trio.ours == null || trio.theirs == null) {
            return Remarks.withRemarksOf("", Remarks.inside(trio.model()), "", text);
        }
        String base = trio.base == null ? "" : Remarks.inside(trio.base);
        String ours = Remarks.inside(trio.ours);
        String theirs = Remarks.inside(trio.theirs);
        Remarks.conflict(base, ours, theirs).ifPresent(trio.conflicts::add);
        return Remarks.withRemarksOf(base, ours, theirs, text);
    }

    private static String textOf(Trio trio) {
        if (trio.ours == null || trio.theirs == null) {
            return asWritten(trio.model());
        }
        String ours = Fingerprints.textOf(trio.ours);
        Optional<String> agreed = Trio.settle(
                trio.base == null ? "" : Fingerprints.textOf(trio.base), ours, Fingerprints.textOf(trio.theirs));
        if (agreed.isPresent()) {
            boolean isAsItWas = trio.base != null && trio.base.text().equals(trio.ours.text());
            boolean onlyTheyChanged = isAsItWas && !trio.ours.text().equals(trio.theirs.text());
            return asWritten(agreed.get().equals(ours) && !onlyTheyChanged ? trio.ours : trio.theirs);
        }
        Optional<String> merged =
                Lines.merge(trio.base == null ? "" : trio.base.text(), trio.ours.text(), trio.theirs.text());
        if (merged.isEmpty()) {
            trio.conflicts.add(new Conflict(Conflict.TEXT, trio.ours.text(), trio.theirs.text()));
            return asWritten(trio.ours);
        }
        String written = asWritten(trio.ours);
        return written.substring(0, written.length() - written.stripLeading().length())
                + Markup.text(merged.get())
                + written.substring(written.stripTrailing().length());
    }

    private static String asWritten(Element element) {
        int last = element.children().size();
        boolean isAllAtTheEnd =
                IntStream.range(0, last).allMatch(i -> Remarks.gap(element, i).isBlank());
        return isAllAtTheEnd ? Remarks.gap(element, last) : Markup.text(element.text());
    }

    /** Merges what stands at one place between tags, and indents it for where its element now is. */
    private String gap(Trio trio, Function<Element, String> read, int depth) {
        if (trio.ours == null || trio.theirs == null) {
            return indented(read, trio.model(), depth);
        }
        String base = trio.base == null ? "" : indented(read, trio.base, depth);
        String ours = indented(read, trio.ours, depth);
        String theirs = indented(read, trio.theirs, depth);
        Remarks.conflict(base, ours, theirs).ifPresent(trio.conflicts::add);
        return Remarks.merge(base, ours, theirs);
    }

    private String indented(Function<Element, String> read, Element element, int depth) {
        String gap = read.apply(element).replaceAll("\r\n?", "\n");
        int deeper = depth - depthOf(element);
        if (deeper == 0) {
            return gap;
        }
        return deeper > 0
                ? gap.replaceAll("\n(?!\n)", "\n" + step.repeat(deeper))
                : gap.replace("\n" + step.repeat(-deeper), "\n");
    }

    private static int depthOf(Element element) {
        return element.parent().map(parent -> 1 + depthOf(parent)).orElse(0);
    }

    private String newLine(int depth) {
        return "\n" + step.repeat(depth);
    }
}
