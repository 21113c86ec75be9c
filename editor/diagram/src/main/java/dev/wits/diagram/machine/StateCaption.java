package dev.wits.diagram.machine;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.tree.NodeWording;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a state's box says, cut to fit.
 *
 * @param detail what it runs, or what its kind means
 * @param extras whether it has sensors, and which enter and exit nodes
 * @param titleWidth the room that the title takes
 * @param width the room that all three take, one under another or, in a heading, side by side
 * @param unfolds whether it has work to show
 */
public record StateCaption(
        String title, String detail, String extras, double titleWidth, double width, boolean unfolds) {
    /** The space between the parts of a heading. */
    static final double GAP = 12;

    private static final double WIDEST = 190;

    static StateCaption of(Element state, StateKind kind, boolean heading, Declarations declarations) {
        String title = TextStyle.TITLE.shorten(NodeIds.label(state), WIDEST);
        String detail = TextStyle.DETAIL.shorten(detailOf(state, kind, declarations), heading ? 2 * WIDEST : WIDEST);
        String extras = extrasOf(state);
        double titleWidth = TextStyle.TITLE.width(title);
        double detailWidth = TextStyle.DETAIL.width(detail);
        double extrasWidth = TextStyle.SMALL.width(extras);
        double width = heading
                ? titleWidth + GAP + detailWidth + GAP + extrasWidth
                : Math.max(titleWidth, Math.max(detailWidth, extrasWidth));
        return new StateCaption(
                title,
                detail,
                extras,
                titleWidth,
                width,
                state.child(MachineParts.DO).isPresent());
    }

    private static String detailOf(Element state, StateKind kind, Declarations declarations) {
        return switch (kind) {
            case PLAIN -> runs(state, declarations).orElse("");
            case PARALLEL ->
                "all at once"
                        + runs(state, declarations).map(runs -> " · " + runs).orElse("");
            case FINAL -> ending(state);
            case HISTORY -> "history";
            case DEEP_HISTORY -> "deep history";
        };
    }

    private static Optional<String> runs(Element state, Declarations declarations) {
        return state.children(MachineParts.DO).stream()
                .flatMap(body -> body.enabledNodes().stream())
                .findFirst()
                .map(StateCaption::workOf)
                .map(node -> node.is(TreeNodes.RUN) && !node.value("Behavior").isEmpty()
                        ? node.value("Behavior")
                        : NodeWording.of(node, declarations).title())
                .map(name -> (repeats(state) ? "repeats " : "runs ") + name);
    }

    /** A {@code Resumable} with no name says nothing of what is done. */
    private static Element workOf(Element node) {
        return node.is(TreeNodes.RESUMABLE) && node.value("Name").isEmpty()
                ? node.enabledNodes().stream().findFirst().orElse(node)
                : node;
    }

    private static boolean repeats(Element state) {
        return state.children(MachineParts.DO).stream().anyMatch(work -> work.flag("Repeat"));
    }

    private static String ending(Element state) {
        Element parent = state.parent().orElseThrow();
        if (parent.is(MachineParts.STATE)) {
            return "completes " + NodeIds.label(parent);
        }
        return state.value("Result").equalsIgnoreCase("Failure") ? "ends in failure" : "ends in success";
    }

    private static String extrasOf(Element state) {
        return Stream.of(Parts.SENSORS, MachineParts.ON_ENTER, MachineParts.ON_INITIAL, Parts.ON_EXIT)
                .filter(type -> state.children(type).stream()
                        .anyMatch(part -> !part.enabledNodes().isEmpty()))
                .map(type -> DisplayText.of(type.name()).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" · "));
    }
}
