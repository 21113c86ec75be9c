package dev.wits.runtime.link;

import dev.wits.program.CompiledNode;
import dev.wits.program.Origin;
import dev.wits.program.Program;
import dev.wits.program.TypedNode;
import dev.wits.program.bundle.BadBundle;
import dev.wits.program.bundle.BundleReader;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.ReadErrors;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.LoadedProgram;
import dev.wits.runtime.game.GameTypes;
import dev.wits.runtime.game.PaletteCheck;
import dev.wits.schema.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A game's types and where its files are: all that it takes to load them again. Any thread may use it. */
public final class Loader {
    final GameTypes types;
    private final List<LoadSource> inputs;
    private final Set<Key> keys = ConcurrentHashMap.newKeySet();

    /** A blackboard's variable that the game's code holds a key to. */
    record Key(String blackboard, String name, ValueType type) {
        Optional<Variable> in(Program program) {
            return Optional.ofNullable(program.blackboards().get(blackboard))
                    .map(variables -> variables.get(name))
                    .filter(this::fits);
        }

        /** A Float's key also serves a Duration, and a String's an enum. */
        boolean fits(Variable variable) {
            ValueType declared = variable.type().itemOrSelf();
            ValueType wanted = type.itemOrSelf();
            return variable.type().kind() == type.kind()
                    && (wanted.isObject() ? declared.equals(wanted) : declared.kind() == wanted.kind());
        }
    }

    private record Bundled(Program program, List<Problem> warnings) implements LoadedProgram {}

    public Loader(GameTypes types, List<LoadSource> inputs) {
        this.types = types;
        this.inputs = List.copyOf(inputs);
    }

    /**
     * Reads and checks the files.
     *
     * @throws LoadException with every problem, if any is an error
     */
    public Linker load() {
        boolean isOneFile = inputs.size() == 1 && inputs.get(0).folder() == null;
        return link((isOneFile ? readBundle(inputs.get(0)) : Optional.<Program>empty())
                .map(this::withScripts)
                .orElseGet(this::compile));
    }

    private static Optional<Program> readBundle(LoadSource file) {
        try {
            byte[] bytes = file.content().read();
            return BundleReader.isCompiled(bytes)
                    ? Optional.of(BundleReader.read(file.name(), bytes))
                    : Optional.empty();
        } catch (IOException e) {
            throw new LoadException(List.of(Origin.at(file.name(), 1, 1).error(ReadErrors.explain(e))));
        } catch (BadBundle bad) {
            throw new LoadException(List.of(bad.place().error(String.valueOf(bad.getMessage()))));
        }
    }

    private LoadedProgram withScripts(Program bundle) {
        if (bundle.definitions().stream().noneMatch(CompiledNode::holdsScript)) {
            return new Bundled(
                    bundle, PaletteCheck.differences(bundle, types.palette().scaledTo(bundle.space())));
        }
        List<Problem> scripts = TypedNode.allIn(bundle.definitions()).stream()
                .filter(node -> node.is(TreeNodes.SCRIPT))
                .map(script -> script.origin().error(LoadedProgram.NO_SCRIPTS))
                .toList();
        return sourceCompiler().orElseThrow(() -> new LoadException(scripts)).withScripts(bundle, types.paletteXml());
    }

    private LoadedProgram compile() {
        Origin first = Origin.at(
                inputs.isEmpty() ? LinkedBehaviors.GAME : inputs.get(0).name(), 1, 1);
        String refusal =
                "this is not one bundle of version " + BundleReader.VERSION + ", and this game has only wits-engine;"
                        + " load what 'wits export' writes or, for behaviour files, add dev.wits:wits-runtime";
        return sourceCompiler()
                .orElseThrow(() -> new LoadException(List.of(first.error(refusal))))
                .compile(inputs, types.paletteXml());
    }

    private static Optional<SourceCompiler> sourceCompiler() {
        return ServiceLoader.load(SourceCompiler.class, Loader.class.getClassLoader())
                .findFirst();
    }

    Linker link(LoadedProgram loaded) {
        Program program = loaded.program();
        PaletteCheck check = new PaletteCheck(program, types.palette().scaledTo(program.space()));
        List<Problem> errors = new ArrayList<>(check.errors());
        errors.addAll(ObjectTypeCheck.errors(loaded, types));
        keys.stream()
                .filter(key -> key.in(program).isEmpty())
                .map(key -> lacking(loaded, key))
                .sorted(Comparator.comparing(Problem::message))
                .forEach(errors::add);
        if (!errors.isEmpty()) {
            throw new LoadException(errors);
        }
        return new Linker(loaded, check.joined(), types, this);
    }

    private static Problem lacking(LoadedProgram loaded, Key key) {
        return loaded.originOfBlackboard(key.blackboard())
                .error("the game's code uses " + key.blackboard() + "." + key.name() + " as "
                        + key.type().withArticle() + ", which these files lack; put it back");
    }

    void hold(Key key) {
        keys.add(key);
    }
}
