package dev.wits.workspace.merge;

import dev.wits.program.text.Markup;
import dev.wits.schema.declaration.MergeConflict;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.compare.Fingerprints;
import dev.wits.workspace.edit.XmlStyle;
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

    MergeWriter(MergeNode root, Document ours) {
        step = XmlStyle.around(ours, root.model()).step();
        elementWithRemarks(root, 0);
    }

    String text(String lineEnding) {
        return xml.toString().replaceAll("\r\n?", "\n").replace("\n", lineEnding);
    }

    int conflicts() {
        return conflicts;
    }

    /** Both gaps are merged first, since a conflict over either is written inside the element. */
    private void elementWithRemarks(MergeNode node, int depth) {
        xml.append(gap(node, XmlCommentMerge::before, depth));
        String after = gap(node, XmlCommentMerge::after, depth);
        element(node, depth);
        xml.append(after);
    }

    private void element(MergeNode node, int depth) {
        String name = StartTagMerge.nameOf(node);
        xml.append('<').append(name).append(StartTagMerge.attributesOf(node));
        boolean hasText = Stream.of(node.ours, node.theirs)
                .anyMatch(side -> side != null && !side.text().isEmpty());
        String start = hasText ? "" : gap(node, XmlCommentMerge::atStartOf, depth);
        String end = hasText ? withRemarks(node, textOf(node)) : gap(node, XmlCommentMerge::atEndOf, depth);
        if (node.isInDoubt && !node.isDeleted() && !StartTagMerge.hasClash(node)) {
            node.conflicts.add(
                    0, new MergeConflict(MergeConflict.IDENTITY, summaryOf(node.ours), summaryOf(node.theirs)));
        }
        boolean holdsElements = !node.children.isEmpty() || !node.conflicts.isEmpty();
        if (!holdsElements
                && (start + end).isBlank()
                && (node.model().isSelfClosing() || !node.model().children().isEmpty())) {
            xml.append(
                    node.model().source().text().startsWith(" />", node.model().end() - 3) ? " />" : "/>");
            return;
        }
        xml.append('>').append(start);
        int contentStart = xml.length();
        node.conflicts.forEach(conflict -> xml.append(newLine(depth + 1)).append(conflict.xml()));
        conflicts += node.conflicts.size();
        for (MergeNode child : node.children) {
            if (hasText) {
                xml.append(newLine(depth + 1));
                element(child, depth + 1);
            } else {
                elementWithRemarks(child, depth + 1);
            }
        }
        boolean opensALine = holdsElements && "\r\n".indexOf(xml.charAt(contentStart)) >= 0;
        xml.append(end.isEmpty() && opensALine && !closesOnItsLastLine(node.model()) ? newLine(depth) : end)
                .append("</")
                .append(name)
                .append('>');
    }

    /** Tells whether it was written with its children on lines below, and its end tag straight after the last. */
    private static boolean closesOnItsLastLine(Element element) {
        int children = element.children().size();
        return children > 0
                && XmlCommentMerge.gap(element, 0).matches("(?s)[\r\n].*")
                && XmlCommentMerge.gap(element, children).isEmpty();
    }

    private static String summaryOf(@Nullable Element element) {
        return element == null
                ? MergeConflict.DELETED
                : element.source()
                        .text()
                        .substring(element.start() + 1, element.contentStart() - 1)
                        .replaceFirst("/$", "")
                        .replace('"', '\'');
    }

    /** Text is taken from one side, or merged without its markup, so the remarks in it are merged apart. */
    private static String withRemarks(MergeNode node, String text) {
        if (node.ours == null || node.theirs == null) {
            return XmlCommentMerge.withRemarksOf("", XmlCommentMerge.inside(node.model()), "", text);
        }
        String base = node.base == null ? "" : XmlCommentMerge.inside(node.base);
        String ours = XmlCommentMerge.inside(node.ours);
        String theirs = XmlCommentMerge.inside(node.theirs);
        XmlCommentMerge.conflict(base, ours, theirs).ifPresent(node.conflicts::add);
        return XmlCommentMerge.withRemarksOf(base, ours, theirs, text);
    }

    private static String textOf(MergeNode node) {
        if (node.ours == null || node.theirs == null) {
            return asWritten(node.model());
        }
        String ours = Fingerprints.textOf(node.ours);
        Optional<String> agreed = MergeNode.settle(
                node.base == null ? "" : Fingerprints.textOf(node.base), ours, Fingerprints.textOf(node.theirs));
        if (agreed.isPresent()) {
            boolean isAsItWas = node.base != null && node.base.text().equals(node.ours.text());
            boolean onlyTheyChanged = isAsItWas && !node.ours.text().equals(node.theirs.text());
            return asWritten(agreed.get().equals(ours) && !onlyTheyChanged ? node.ours : node.theirs);
        }
        Optional<String> merged =
                LineMerge.merge(node.base == null ? "" : node.base.text(), node.ours.text(), node.theirs.text());
        if (merged.isEmpty()) {
            node.conflicts.add(new MergeConflict(MergeConflict.TEXT, node.ours.text(), node.theirs.text()));
            return asWritten(node.ours);
        }
        String written = asWritten(node.ours);
        return written.substring(0, written.length() - written.stripLeading().length())
                + Markup.text(merged.get())
                + written.substring(written.stripTrailing().length());
    }

    private static String asWritten(Element element) {
        int last = element.children().size();
        boolean isAllAtTheEnd = IntStream.range(0, last)
                .allMatch(i -> XmlCommentMerge.gap(element, i).isBlank());
        return isAllAtTheEnd ? XmlCommentMerge.gap(element, last) : Markup.text(element.text());
    }

    /** Merges what stands at one place between tags, and indents it for where its element now is. */
    private String gap(MergeNode node, Function<Element, String> read, int depth) {
        if (node.ours == null || node.theirs == null) {
            return indented(read, node.model(), depth);
        }
        String base = node.base == null ? "" : indented(read, node.base, depth);
        String ours = indented(read, node.ours, depth);
        String theirs = indented(read, node.theirs, depth);
        XmlCommentMerge.conflict(base, ours, theirs).ifPresent(node.conflicts::add);
        return XmlCommentMerge.merge(base, ours, theirs);
    }

    private String indented(Function<Element, String> read, Element element, int depth) {
        String gap = read.apply(element).replace("\r\n", "\n").replace('\r', '\n');
        int deeper = depth - (int) element.outwards().skip(1).count();
        if (deeper == 0) {
            return gap;
        }
        return deeper > 0
                ? gap.replaceAll("\n(?!\n)", "\n" + step.repeat(deeper))
                : gap.replace("\n" + step.repeat(-deeper), "\n");
    }

    private String newLine(int depth) {
        return "\n" + step.repeat(depth);
    }
}
