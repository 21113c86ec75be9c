package dev.wits.diagram.tree;

import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A card and those below it, worded and measured but not yet placed. */
final class MeasuredBranch {
    static final double PILL_HEIGHT = 19;
    static final double PILL_PITCH = 22;
    static final double PILL_INSET = 16;
    static final double PILL_PADDING = 8;
    private static final double MIN_WIDTH = 124;
    private static final double MAX_GUARD = 215;
    private static final double RIGHT_PADDING = 14;

    final Element element;
    final @Nullable ElementType type;
    final Icon icon;
    final NodeWording wording;
    final List<String> guards = new ArrayList<>();
    final List<MeasuredBranch> children;
    final int number;
    final boolean disabled;
    final double width;

    /** The width of the card or of its guards, whichever reaches further. */
    final double reach;

    /** How many cards stand below it. */
    final int descendants;

    /** How many more would, if it were not collapsed. */
    final int hidden;

    /** What every branch of one tree is read with. */
    record Reading(Declarations declarations, Set<Element> collapsed, WordingCache wordingCache) {}

    private MeasuredBranch(Element element, @Nullable ElementType type, int number, boolean off, Reading reading) {
        Declarations declarations = reading.declarations();
        this.element = element;
        this.type = type;
        this.icon = TreeNodes.RUN.equals(type) ? iconOfCall(element, declarations) : Icon.of(type);
        this.number = number;
        this.disabled = off || element.isDisabled() || Parts.DRAFT.equals(type);
        wording = reading.wordingCache().of(element, type);
        double text = Math.max(TextStyle.TITLE.width(wording.title()), TextStyle.DETAIL.width(wording.detail()));
        width = Math.ceil(Math.max(MIN_WIDTH, NodeCard.TEXT_INSET + text + RIGHT_PADDING));
        double widest = width;
        for (String guard : List.of("While", "When")) {
            if (!element.value(guard).isEmpty()) {
                String words = guard.toLowerCase(Locale.ROOT) + " " + element.value(guard);
                String pill = TextStyle.CODE.shorten(words, MAX_GUARD);
                guards.add(pill);
                widest = Math.max(widest, PILL_INSET + TextStyle.CODE.width(pill) + 2 * PILL_PADDING);
            }
        }
        reach = widest;
        List<MeasuredBranch> all = type == null ? List.of() : below(element, type, disabled, reading);
        children = reading.collapsed().contains(element) ? List.of() : all;
        descendants = children.stream().mapToInt(child -> child.descendants + 1).sum();
        hidden =
                children.isEmpty() ? all.stream().mapToInt(MeasuredBranch::size).sum() : 0;
    }

    /** A call shows what kind of behaviour lies behind it. */
    private static Icon iconOfCall(Element run, Declarations declarations) {
        ElementType called = declarations
                .behavior(run.value("Behavior"))
                .map(BehaviorDeclaration::element)
                .flatMap(Element::type)
                .orElse(TreeNodes.RUN);
        return new Icon(Icon.of(called).symbol(), Icon.of(TreeNodes.RUN).tone());
    }

    private int size() {
        return 1 + hidden + children.stream().mapToInt(MeasuredBranch::size).sum();
    }

    /** Reads the nodes in an element, the parts that hold nodes, and whatever is unknown, so that it can be mended. */
    static List<MeasuredBranch> below(Element parent, ElementType type, boolean disabled, Reading reading) {
        List<MeasuredBranch> branches = new ArrayList<>();
        int number = 0;
        for (Element child : parent.children()) {
            ElementType childType = child.typeIn(type).orElse(null);
            boolean isNode = childType != null && childType.isTreeNode();
            boolean counts = isNode && type.children() == ElementType.Children.MANY && !child.isDisabled();
            if (childType == null ? !child.isForeign() : isNode || childType.children() != ElementType.Children.NONE) {
                branches.add(new MeasuredBranch(child, childType, counts ? ++number : 0, disabled, reading));
            }
        }
        return branches;
    }
}
