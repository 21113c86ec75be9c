package dev.wits.workspace.names;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.expression.Variable;
import dev.wits.program.value.NameType;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.BlackboardDeclaration;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.DeclaredVariable;
import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.names.TextValue.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The graph of a project's {@link TextValue}s. It makes them, and knows what declarations say of them. */
final class TextFlow {
    private static final List<SymbolKind> IN_THE_WORLD =
            List.of(SymbolKind.ENTITY, SymbolKind.MARKER, SymbolKind.REGION, SymbolKind.LINK, SymbolKind.OBSTACLE);

    private final Declarations declarations;
    private final Set<Element> ownDefinitions;
    final List<TextValue> values = new ArrayList<>();
    private final Map<Element, Optional<TextValue>> declared = new HashMap<>();
    final List<ComputedText> computations = new ArrayList<>();

    TextFlow(List<Element> definitions, Declarations declarations) {
        this.declarations = declarations;
        this.ownDefinitions = new HashSet<>(definitions);
    }

    TextValue value(boolean list) {
        return add(new TextValue(list, null));
    }

    TextValue literal(NameMention written) {
        return add(new TextValue(false, written));
    }

    TextValue named(NameSet topic, Role role) {
        return value(false).declare(topic, role);
    }

    /** Returns a value that is looked up as the name of an entity. */
    TextValue entityName() {
        return named(NameSet.of(SymbolKind.ENTITY), Role.USED);
    }

    TextValue behaviorName() {
        return named(NameSet.of(SymbolKind.BEHAVIOR), Role.USED);
    }

    /** Returns a value that stands for script code which is not understood, and so may take text for a name. */
    TextValue unknown() {
        TextValue value = inDoubt(value(false));
        declarations.elements(Definitions.ENUM).stream()
                .filter(ownDefinitions::contains)
                .forEach(each -> value.suppose(NameSet.ofEnum(each.value("Name")), Role.POSSIBLE));
        return value;
    }

    TextValue computed(Location location, List<TextValue> parts) {
        TextValue result = value(false);
        computations.add(new ComputedText(location, result, parts));
        return result;
    }

    @Nullable
    TextValue of(@Nullable Variable variable) {
        return variable == null ? null : of(DeclaredVariable.elementOf(variable));
    }

    /** Lets text pass between blackboards' variables of one name, since an agent or a team holds those as one. */
    void joinSharedVariables() {
        Map<String, TextValue> firstOfName = new HashMap<>();
        for (BlackboardDeclaration blackboard : declarations.blackboards()) {
            for (Variable variable : blackboard.variables().values()) {
                TextValue value = of(variable);
                if (value != null) {
                    TextValue first = firstOfName.putIfAbsent(variable.name() + " " + variable.type(), value);
                    TextValue.assign(first, value);
                    TextValue.assign(value, first);
                }
            }
        }
    }

    /** Returns the value of a variable, a parameter, a property or a function's result, unless it is no text. */
    @Nullable
    TextValue of(Element declaration) {
        return declared.computeIfAbsent(declaration, this::read).orElse(null);
    }

    /** Returns the value of {@code target.name}, or of another property. */
    @Nullable
    TextValue property(String name) {
        if (declarations.properties().containsKey(name)) {
            return declarations.elements(Definitions.PROPERTY_TYPE).stream()
                    .filter(property -> property.value("Name").equals(name))
                    .findFirst()
                    .map(this::of)
                    .orElse(null);
        }
        return switch (name) {
            case "name" -> named(NameSet.of(SymbolKind.ENTITY), Role.COMPARED);
            case "side" -> value(false);
            default -> null;
        };
    }

    /** Behaviour values have a type that expressions check, so {@link CodeMentions} finds those. */
    private Optional<TextValue> read(Element declaration) {
        String written = declaration.value("Type");
        ValueType type = declarations.valueType(written).orElse(ValueType.NULL);
        ValueType item = type.isList() ? type.item() : type;
        if (item.isEnum()) {
            return Optional.of(value(type.isList()).declare(NameSet.ofEnum(item.name()), Role.USED));
        }
        if (!item.equals(ValueType.STRING)) {
            return Optional.empty();
        }
        TextValue value = value(type.isList());
        Role role = declaration.flag("Creates") ? Role.CREATED : Role.USED;
        NameType.in(written)
                .ifPresentOrElse(
                        names -> value.declare(NameSet.of(names), role), () -> supposePlainText(value, declaration));
        return Optional.of(value);
    }

    /** The built-in palette types every name. Another game's code may take any String for one. */
    private void supposePlainText(TextValue value, Element declaration) {
        Element owner = ElementQueries.isDefinition(declaration) ? declaration : ElementQueries.parentOf(declaration);
        if (ownDefinitions.contains(owner) && owner.has(Trait.GAME_CODE)) {
            inDoubt(value);
            if (owner.is(Definitions.ACTION_TYPE)) {
                value.suppose(NameSet.of(SymbolKind.SPAWNED), Role.POSSIBLE);
            }
        }
    }

    private static TextValue inDoubt(TextValue value) {
        IN_THE_WORLD.forEach(kind -> value.suppose(NameSet.of(kind), Role.POSSIBLE));
        return value;
    }

    private TextValue add(TextValue value) {
        values.add(value);
        return value;
    }
}
