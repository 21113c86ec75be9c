package dev.wits.program.catalogue;

import dev.wits.program.text.Spelling;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An element of the format: its attributes, what may stand inside it, and how to explain it to a designer. Only this
 * package can describe one, which it does while its constants are made. After that it never changes.
 */
public final class ElementType {
    /** How many tree nodes may stand inside an element. */
    public enum Children {
        NONE,
        OPTIONAL,
        ONE,
        MANY;

        public int fewest() {
            return this == ONE ? 1 : 0;
        }

        public int most() {
            return this == MANY ? Integer.MAX_VALUE : this == NONE ? 0 : 1;
        }
    }

    /** What sets an element apart. */
    public enum Trait {
        /** It can return Running even if all its children are instant. */
        LASTS,
        /** The nodes inside it must be instant. */
        INSTANT_INSIDE,
        /** It holds text. */
        TEXT,
        /** It is for the editor: nothing inside it is checked or run. */
        OPAQUE,
        /** It takes the parameters of what it names as further attributes, or as {@code Argument} children. */
        ARGUMENTS,
        /** It only gives the nodes inside it a place in its owner, as a {@code Do} does. */
        HOLDER,
        /** A definition that an agent, or a {@code Run}, can run. */
        BEHAVIOR,
        /** A definition whose members others include. */
        SET,
        /** It stands for the members of a set. */
        INCLUDES,
        /** A definition that is drawn, and so can have a part in the layout. */
        DRAWN,
        /** A definition of something that the game's code provides. */
        GAME_CODE,
        /** A behaviour that searches for a plan. */
        PLANNER,
        /** A planner's search decides which of the nodes inside it run. */
        PLANS_INSIDE,
        /** A state, a final state or a history. */
        STATE,
        /** It declares a name that expressions read: a variable or a parameter. */
        VARIABLE,
        /** A target, whether it is a definition or stands inside something. */
        TARGET,
        /** A consideration, whether it is a definition or stands inside something. */
        CONSIDERATION,
        /** An entity of a test or of a scenario. */
        ENTITY,
        /** It has a name and a position in a test or a scenario. */
        PLACED,
        /** It sends its {@code Event}. */
        SENDS,
        /** It listens for its {@code Event}. */
        LISTENS,
        /** It runs one of its children in place of the others. */
        CHOOSES,
        /** It prefers its earlier children, so an agent that keeps going back to one is wavering. */
        BY_PRIORITY,
        /** Nothing in the file says when it ends, so an agent can be stuck in it. */
        OPEN_ENDED,
        /** It is no node, but an agent enters or takes it, so coverage and surveys count it. */
        COUNTED,
        /** In a planner's branch it is a precondition, which is run while planning. */
        CHECKS,
        /** A planner can foresee what it changes. */
        FORESEEN,
        /** It does nothing but let time pass. */
        WAITS,
        /** It runs its children in order, so a run of them means the same inside another of its kind. */
        IN_ORDER,
        /** It treats a child whose guard is false as it treats any child that fails. */
        BLIND_TO_GUARDS,
        /** It has a memory, which its {@code Key} and its {@code Scope} can share with other nodes. */
        REMEMBERS,
        /** Its arguments are compared with values, rather than passed on. */
        COMPARES_ARGUMENTS
    }

    /** The colour of an icon. Elements that do alike share one. */
    public enum Colour {
        GREY,
        BLUE,
        TEAL,
        GREEN,
        AMBER,
        VIOLET,
        RED
    }

    private final String name;
    private final String help;
    private final List<Supplier<ElementType>> parts = new ArrayList<>();
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private String group = "";
    private String icon = "cog-outline";
    private Colour colour = Colour.GREY;
    private PhraseCases<String> summary = PhraseCases.of("");
    private String failure = "";
    private Children children = Children.NONE;
    private List<AttributeType> attributes = List.of();
    private boolean canBeDisabled;
    private List<AttributeType> childAttributes = List.of();
    private @Nullable AttributeType typeAttribute;
    private volatile @Nullable List<ElementType> resolvedParts;

    ElementType(String name, String help) {
        this.name = name;
        this.help = help;
    }

    public String name() {
        return name;
    }

    public String help() {
        return help;
    }

    /** Returns the heading that a tree node stands under in the palette, or "" for any other element. */
    public String group() {
        return group;
    }

    /** Returns the name of its icon among the Material Design icons, such as "timer-outline". */
    public String icon() {
        return icon;
    }

    public Colour colour() {
        return colour;
    }

    /** Returns its settings in one line, as a {@code Phrase}. Where that is "", they are simply listed. */
    public PhraseCases<String> summary() {
        return summary;
    }

    /** Returns the sentence that tells why it failed when neither a guard nor a child is the cause, or "". */
    public String failure() {
        return failure;
    }

    public Children children() {
        return children;
    }

    public List<AttributeType> attributes() {
        return attributes;
    }

    /** Finds one of its attributes in any letter case. */
    public Optional<AttributeType> attribute(String wanted) {
        return AttributeType.find(attributes, wanted);
    }

    /** Returns the attributes that the nodes inside it gain, such as {@code Weight} inside {@code Random}. */
    public List<AttributeType> childAttributes() {
        return childAttributes;
    }

    /** Returns the elements other than tree nodes that may stand inside it. */
    public List<ElementType> parts() {
        List<ElementType> resolved = resolvedParts;
        if (resolved == null) {
            resolved = parts.stream().map(Supplier::get).distinct().toList();
            resolvedParts = resolved;
        }
        return resolved;
    }

    /** Returns what a tag, in any letter case, means inside it. A tree node is one wherever it is misplaced. */
    public Optional<ElementType> inside(String tag) {
        return Spelling.find(tag, parts(), ElementType::name)
                .or(() -> Spelling.find(tag, TreeNodes.ALL, ElementType::name));
    }

    /** Returns the tags that may stand inside it. */
    public List<String> tagsInside() {
        Stream<ElementType> nodes = children == Children.NONE ? Stream.empty() : TreeNodes.ALL.stream();
        return Stream.concat(parts().stream(), nodes).map(ElementType::name).toList();
    }

    /** Returns whether {@code Disabled="true"} comments it out. */
    public boolean canBeDisabled() {
        return canBeDisabled;
    }

    public boolean isTreeNode() {
        return !group.isEmpty();
    }

    /** Returns the attribute that names a declared type: an action's {@code Type}, a {@code Send}'s event, and so on. */
    public Optional<AttributeType> typeAttribute() {
        return Optional.ofNullable(typeAttribute);
    }

    /** Returns the kind of declared type that it names, if any. */
    public Namespace typeNamespace() {
        return typeAttribute == null ? Namespace.NONE : typeAttribute.namespace();
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    @Override
    public String toString() {
        return "<" + name + ">";
    }

    ElementType under(String heading) {
        group = heading;
        return this;
    }

    ElementType icon(String iconName) {
        icon = iconName;
        return this;
    }

    ElementType icon(String iconName, Colour iconColour) {
        return icon(iconName).colour(iconColour);
    }

    ElementType colour(Colour iconColour) {
        colour = iconColour;
        return this;
    }

    ElementType says(String phrase) {
        return says(PhraseCases.of(phrase));
    }

    ElementType says(PhraseCases<String> phrases) {
        summary = phrases;
        return this;
    }

    ElementType failsBecause(String sentence) {
        failure = sentence;
        return this;
    }

    ElementType holds(Children count) {
        children = count;
        return this;
    }

    ElementType with(AttributeType... more) {
        attributes = Stream.concat(attributes.stream(), Stream.of(more)).toList();
        canBeDisabled = attributes.contains(NodeBasics.DISABLED);
        Stream.of(more).filter(each -> each.namespace().holdsTypes()).forEach(each -> typeAttribute = each);
        return this;
    }

    /** Adds an attribute that must be given. */
    ElementType needs(AttributeType attribute) {
        return with(attribute.needed());
    }

    ElementType givesChildren(AttributeType attribute) {
        childAttributes = List.of(attribute);
        return this;
    }

    ElementType parts(ElementType... more) {
        Stream.of(more).forEach(part -> parts.add(() -> part));
        return this;
    }

    /** Adds a part that is described further down, as those that nest in each other must be. */
    ElementType laterPart(Supplier<ElementType> part) {
        parts.add(part);
        return this;
    }

    ElementType is(Trait... more) {
        traits.addAll(List.of(more));
        return this;
    }
}
