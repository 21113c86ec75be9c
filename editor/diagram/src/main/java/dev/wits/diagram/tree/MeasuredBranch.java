package dev.wits.diagram.tree;

import dev.wits.diagram.Folding;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Cards;
import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.BehaviorDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.Jobs;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A card and those below it, worded and measured but not yet placed. */
final class MeasuredBranch {
    static final double PILL_PITCH = Cards.PILL + 3;

    /** The room on each side of the widest pill, which keeps it clear of the card's number. */
    private static final double PILL_MARGIN = 17;

    private static final double MIN_WIDTH = 144;
    private static final double MAX_GUARD = 250;
    private static final double RIGHT_PADDING = 12;

    final Element element;
    final @Nullable ElementType type;
    final Icon icon;
    final NodeWording wording;
    final List<String> guards = new ArrayList<>();
    final List<MeasuredBranch> children;
    final int number;
    final boolean disabled;
    final double width;

    final boolean unfolds;

    /** The size of what is unfolded inside it. */
    final @Nullable Box insetSize;

    /** How many cards are collapsed into it. */
    final int hidden;

    /** What every branch of one tree is read with. */
    record Reading(Declarations declarations, Folding folding, WordingCache wordingCache) {}

    private MeasuredBranch(Element element, @Nullable ElementType type, int number, boolean off, Reading reading) {
        Declarations declarations = reading.declarations();
        this.element = element;
        this.type = type;
        this.icon = TreeNodes.RUN.equals(type) ? iconOfCall(element, declarations) : Icon.of(type);
        this.number = number;
        this.disabled = off || element.isDisabled() || Parts.DRAFT.equals(type);
        wording = reading.wordingCache().of(element, type);
        double text = Math.max(TextStyle.TITLE.width(wording.title()), TextStyle.DETAIL.width(wording.detail()));
        unfolds = TreeNodes.RUN.equals(type) && runsAnything(element, declarations);
        insetSize = reading.folding().insetSizes().get(element);
        double widest =
                Math.max(MIN_WIDTH, NodeCard.TEXT_INSET + text + RIGHT_PADDING + (unfolds ? Cards.FOLD_ROOM - 4 : 0));
        for (String guard : List.of("While", "When")) {
            if (!element.value(guard).isEmpty()) {
                String words = guard.toLowerCase(Locale.ROOT) + " " + element.value(guard);
                String pill = TextStyle.CODE.shorten(words, MAX_GUARD);
                guards.add(pill);
                widest = Math.max(widest, Cards.guardWidth(pill) + 2 * PILL_MARGIN);
            }
        }
        width = 2 * Math.ceil(widest / 2);
        List<MeasuredBranch> all = type == null ? List.of() : below(element, type, disabled, reading);
        children = reading.folding().collapsed().contains(element) ? List.of() : all;

        hidden =
                children.isEmpty() ? all.stream().mapToInt(MeasuredBranch::size).sum() : 0;
    }

    private static boolean runsAnything(Element run, Declarations declarations) {
        return Jobs.areRunBy(run)
                ? !declarations.jobs().of(run).isEmpty()
                : declarations.behavior(run.value("Behavior")).isPresent();
    }

    double height() {
        return NodeCard.HEIGHT + (insetSize == null ? 0 : InsetFrame.addedHeight(insetSize));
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
        // A planner's methods, goals and steps do not run in the order of the file.
        boolean ordered =
                type.children() == ElementType.Children.MANY && !type.has(Trait.PLANNER) && !type.has(Trait.SET);
        boolean asWritten = parent.type().isPresent();
        int number = 0;
        for (Element child : parent.children()) {
            ElementType childType = (asWritten ? child.type() : child.typeIn(type)).orElse(null);
            boolean isNode = childType != null && childType.isTreeNode();
            boolean counts = isNode && ordered && !child.isDisabled();
            if (childType == null ? !child.isForeign() : isNode || childType.children() != ElementType.Children.NONE) {
                branches.add(new MeasuredBranch(child, childType, counts ? ++number : 0, disabled, reading));
            }
        }
        return branches;
    }
}
