package dev.wits.program;

import static java.util.Objects.requireNonNull;

import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A node of a program, or a part of one such as a state. It never changes, and is equal only to itself. */
public final class CompiledNode implements TypedNode<CompiledNode> {
    private final ElementType type;
    private final String variant;
    private final Map<String, Expr> values;
    private final Map<String, Expr> arguments;
    private final List<CompiledNode> children;
    private final List<CompiledNode> parts;
    private final String ownKey;
    private final Origin origin;
    private List<Expr> gameExpressions = List.of();
    private boolean holdsScript;
    private @Nullable CompiledNode parent;
    private @Nullable String key;

    /**
     * Makes a node, which becomes the parent of its children and parts.
     *
     * @param values its {@link SettingType}s, in a map that it takes over
     */
    public CompiledNode(
            ElementType type,
            String variant,
            Map<String, Expr> values,
            Map<String, Expr> arguments,
            List<CompiledNode> children,
            List<CompiledNode> parts,
            String ownKey,
            Origin origin) {
        this.type = type;
        this.variant = variant;
        this.values = Collections.unmodifiableMap(values);
        this.arguments = arguments.isEmpty() ? Map.of() : inAnyCase(arguments);
        this.children = List.copyOf(children);
        this.parts = List.copyOf(parts);
        this.ownKey = ownKey;
        this.origin = origin;
        adopt(this.children);
        adopt(this.parts);
        holdsScript |= type.equals(TreeNodes.SCRIPT);
        BiConsumer<String, Expr> note = (name, expr) -> noteGameExpressionsIn(expr);
        values.forEach(note);
        arguments.forEach(note);
    }

    private void adopt(List<CompiledNode> inside) {
        for (int i = 0; i < inside.size(); i++) {
            inside.get(i).parent = this;
            holdsScript |= inside.get(i).holdsScript;
        }
    }

    /** Tells whether it is a {@code Run} whose behaviour an expression chooses. */
    public boolean runsAJob() {
        return type.equals(TreeNodes.RUN) && !(values.get("Behavior") instanceof Expr.Constant);
    }

    /** Tells whether it, or anything inside it, is a script. */
    public boolean holdsScript() {
        return holdsScript;
    }

    private void noteGameExpressionsIn(Expr expr) {
        boolean findsObject = expr instanceof Expr.Apply apply && apply.operation() == Operation.OBJECT;
        if (findsObject
                || expr instanceof Expr.Property
                || expr instanceof Expr.Call
                || expr instanceof Expr.EventField) {
            gameExpressions = gameExpressions.isEmpty() ? new ArrayList<>() : gameExpressions;
            gameExpressions.add(expr);
        }
        List<Expr> operands = expr.operands();
        for (int i = 0; i < operands.size(); i++) {
            noteGameExpressionsIn(operands.get(i));
        }
    }

    /** Returns the properties, calls, named objects and fields of events in its expressions: all that the game's code bears on. */
    public List<Expr> gameExpressions() {
        return gameExpressions.isEmpty() ? List.of() : Collections.unmodifiableList(gameExpressions);
    }

    /** The game's code may spell a parameter's name in another letter case than the palette did. */
    private static Map<String, Expr> inAnyCase(Map<String, Expr> arguments) {
        Map<String, Expr> sorted = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        sorted.putAll(arguments);
        return Collections.unmodifiableMap(sorted);
    }

    @Override
    public ElementType type() {
        return type;
    }

    /** Returns the built-in type of a consideration, filter or target, or "" if it has none. */
    public String variant() {
        return variant;
    }

    @Override
    public Map<String, Expr> values() {
        return values;
    }

    @Override
    public Map<String, Expr> arguments() {
        return arguments;
    }

    @Override
    public List<CompiledNode> children() {
        return children;
    }

    @Override
    public List<CompiledNode> parts() {
        return parts;
    }

    @Override
    public Optional<Expr> find(String setting) {
        return Optional.ofNullable(values.get(setting));
    }

    /** Returns the items of a setting that is a fixed list. */
    public <T> List<T> list(String setting, Class<T> itemType) {
        return value(setting) instanceof Expr.Constant constant && constant.value() instanceof List<?> items
                ? items.stream().map(itemType::cast).toList()
                : List.of();
    }

    /** Returns what it stands in, or nothing if it is a definition. */
    public Optional<CompiledNode> parent() {
        return Optional.ofNullable(parent);
    }

    public CompiledNode definition() {
        return parent == null ? this : parent.definition();
    }

    /** Returns the name by which a save, or a reload, finds it again in changed files. */
    public String key() {
        String whole = parent == null ? ownKey : key;
        if (whole == null) {
            whole = ownKey.startsWith("/")
                    ? definition().key() + ownKey
                    : requireNonNull(parent).key() + "/" + ownKey;
            key = whole;
        }
        return whole;
    }

    /** Returns the end of its {@link #key}. That follows its parent's key or, if it begins with "/", its definition's. */
    public String ownKey() {
        return ownKey;
    }

    public Origin origin() {
        return origin;
    }

    public String label() {
        return origin.label();
    }

    /** Returns the labels from its definition down to it, such as {@code Guard/Engage/Shoot[2]}. */
    public String path() {
        if (parent == null) {
            return label();
        }
        return parent.path() + "/" + label() + (origin.ordinal() == 1 ? "" : "[" + origin.ordinal() + "]");
    }

    @Override
    public String toString() {
        return path();
    }

    /** Returns whether its built-in {@code Type} has a trait. */
    public boolean has(BuiltInType.Trait trait) {
        return BuiltInType.find(type().typeNamespace(), variant())
                .filter(found -> found.has(trait))
                .isPresent();
    }
}
