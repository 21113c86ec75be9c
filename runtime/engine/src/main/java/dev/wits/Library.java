package dev.wits;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.Action;
import dev.wits.runtime.ActionType;
import dev.wits.runtime.Body;
import dev.wits.runtime.BoolKey;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.ConditionType;
import dev.wits.runtime.Control;
import dev.wits.runtime.EventSetup;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.ListKey;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.ObjectKey;
import dev.wits.runtime.PropertyType;
import dev.wits.runtime.Scenario;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.StringKey;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.TargetValue;
import dev.wits.runtime.Up;
import dev.wits.runtime.VectorKey;
import dev.wits.runtime.World;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.state.ObjectClass;
import dev.wits.runtime.expression.BodyReader;
import dev.wits.runtime.game.GameFunctions;
import dev.wits.runtime.game.GameTypes;
import dev.wits.runtime.game.ListHandles;
import dev.wits.runtime.game.ValueHandles;
import dev.wits.runtime.game.annotated.AnnotatedTypes;
import dev.wits.runtime.link.LinkedScenario;
import dev.wits.runtime.link.Linker;
import dev.wits.runtime.link.LoadSource;
import dev.wits.runtime.link.Loader;
import dev.wits.schema.Problem;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A game's behaviours, loaded and joined to its code. It is safe to share between threads, and serves any number of
 * simulations.
 *
 * <p>The key methods throw {@link IllegalArgumentException} if the blackboard has no such variable of that type. A key
 * works on every agent whose behaviour has the variable.
 */
public final class Library {
    private final Linker linker;

    private Library(Linker linker) {
        this.linker = linker;
    }

    /** Starts with no types and no files. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a simulation with no agents. The seed decides every random draw in it. */
    public Simulation simulate(World world, long seed) {
        return new LiveSimulation(linker, world, seed);
    }

    /**
     * Loads the same files and folders again, as they now are, for {@link #adopt}. Those that came from streams stay as
     * they were. It takes as long as the first load, so a game may do it on another thread.
     *
     * @throws LoadException if they have errors, or lack a variable that a key has been made for
     */
    public Library reread() {
        return new Library(linker.reread());
    }

    /**
     * Moves a simulation to this version of the files, between ticks. What is running and unchanged goes on, and the rest
     * is aborted. Keys that were made from other versions keep working.
     *
     * @return a line for each thing that was aborted or did not carry over
     * @throws LoadException if it lacks a behaviour that the simulation has used; then nothing changes
     * @throws IllegalArgumentException if the simulation's library is not another version of this one
     */
    public List<String> adopt(Simulation simulation) {
        if (simulation instanceof LiveSimulation live && linker.isVersionOf(live.programs())) {
            return live.reload(linker);
        }
        throw new IllegalArgumentException("This library was not reread from the one that made the simulation");
    }

    /** Returns the names of the behaviours that an agent can be spawned with. */
    public List<String> behaviors() {
        return List.copyOf(linker.loaded().program().behaviors().keySet());
    }

    /** Returns the axis that the project says is up. */
    public Up up() {
        return linker.loaded().program().space().yIsUp() ? Up.Y : Up.Z;
    }

    /** Returns how many of the game's units make a metre, as the project says. */
    public double unitsPerMetre() {
        return linker.loaded().program().space().unitsPerMetre();
    }

    /** Returns what is doubtful in the files, though they loaded. */
    public List<Problem> warnings() {
        return List.copyOf(linker.loaded().warnings());
    }

    /** Returns the scenario that the project starts with, if it has any. */
    public Optional<Scenario> scenario() {
        return linker.loaded().program().scenarios().stream().findFirst().map(node -> new LinkedScenario(node, linker));
    }

    /** Returns the key of a Bool. */
    public BoolKey boolKey(String blackboard, String variable) {
        return new ValueHandles.OfBool(linker.finder(blackboard, variable, ValueType.BOOL));
    }

    /** Returns the key of an Int. */
    public IntKey intKey(String blackboard, String variable) {
        return new ValueHandles.OfInt(linker.finder(blackboard, variable, ValueType.INT));
    }

    /** Returns the key of a Float, or of a Duration in seconds. */
    public FloatKey floatKey(String blackboard, String variable) {
        return new ValueHandles.OfFloat(linker.finder(blackboard, variable, ValueType.FLOAT));
    }

    /** Returns the key of a String, or of a Behavior by name. */
    public StringKey stringKey(String blackboard, String variable) {
        return new ValueHandles.OfString(linker.finder(blackboard, variable, ValueType.STRING));
    }

    /** Returns the key of a Vector. */
    public VectorKey vectorKey(String blackboard, String variable) {
        return new ValueHandles.OfVector(linker.finder(blackboard, variable, ValueType.VECTOR));
    }

    /** Returns the key of a Target. */
    public TargetKey targetKey(String blackboard, String variable) {
        return new ValueHandles.OfTarget(linker.finder(blackboard, variable, ValueType.TARGET));
    }

    /** Returns the key of a list. The type of its items is named as in files: "Vector", "Float" and so on. */
    public ListKey listKey(String blackboard, String variable, String itemType) {
        return new ListHandles.OfVariable(
                linker.finder(blackboard, variable, linker.gameTypes().listOf(itemType)));
    }

    /** Returns the key of a variable that holds one of the game's own objects. See {@link Builder#objectType}. */
    public <T> ObjectKey<T> objectKey(String blackboard, String variable, Class<T> type) {
        return new ValueHandles.OfObject<>(
                linker.finder(blackboard, variable, linker.gameTypes().objectTypeOf(type)), type);
    }

    /** Gathers a game's types and files, in any order, except that an object type comes before what uses it. */
    public static final class Builder {
        private final GameTypes types = new GameTypes();
        private final AnnotatedTypes annotated = new AnnotatedTypes(types);
        private final List<LoadSource> files = new ArrayList<>();

        private Builder() {}

        /**
         * Provides all that is marked {@link ActionType}, {@link ConditionType} or {@link PropertyType} in some classes, in
         * what they inherit, and in the records inside them. A method that is not static is called on the agent's body or
         * world or, if an object is given in place of its class, on that object.
         *
         * @throws IllegalArgumentException naming the method, record or field that is wrong
         */
        public Builder types(Object... classesOrObjects) {
            List.of(classesOrObjects).forEach(annotated::add);
            return this;
        }

        /**
         * Lets variables, parameters and events hold objects of one of the game's classes. Files know it by its simple name.
         *
         * @param nameOf gives an object's name, by which saves, logs and the debugger know it. It should not change
         * @param find gives the object that has a name, or null, for a restore and for an expression such as {@code Weapon('axe')}
         */
        public <T> Builder objectType(
                Class<T> type,
                String help,
                Function<T, String> nameOf,
                BiFunction<Simulation, String, @Nullable T> find) {
            types.addObjectType(new ObjectClass<>(type, nameOf, find), help);
            return this;
        }

        /** Does the same for objects that cannot be found again. Restoring a save makes each null, and lists it. */
        public <T> Builder objectType(Class<T> type, String help, Function<T, String> nameOf) {
            return objectType(type, help, nameOf, (simulation, name) -> null);
        }

        /** Provides {@code <Action Type="name">}. See {@link Setup} for when the factory is called. */
        public Builder action(String name, Function<Setup, ? extends Action> factory) {
            types.addType(Definitions.ACTION_TYPE, name, factory);
            return this;
        }

        /** Provides {@code <Condition Type="name">}. */
        public Builder condition(String name, Function<Setup, ? extends BoolValue> factory) {
            types.addType(Definitions.CONDITION_TYPE, name, factory);
            return this;
        }

        /** Provides {@code <Control Type="name">}. */
        public Builder control(String name, Function<Setup, ? extends Control> factory) {
            types.addType(Definitions.CONTROL_TYPE, name, factory);
            return this;
        }

        /** Provides {@code <Consideration Type="name">}. It gives the input, about {@link Setup#subject}. */
        public Builder consideration(String name, Function<Setup, ? extends FloatValue> factory) {
            types.addType(Definitions.CONSIDERATION_TYPE, name, factory);
            return this;
        }

        /** Provides {@code <Filter Type="name">}. It says whether {@link Setup#subject} passes. */
        public Builder filter(String name, Function<Setup, ? extends BoolValue> factory) {
            types.addType(Definitions.FILTER_TYPE, name, factory);
            return this;
        }

        /** Provides {@code <Target Type="name">}. It may give a {@link Target} of its own, or null. */
        public Builder target(String name, Function<Setup, ? extends TargetValue> factory) {
            types.addType(Definitions.TARGET_TYPE, name, factory);
            return this;
        }

        /** Provides a pure function that gives a Bool. Its parameters are in the order that the factory asks for them. */
        public Builder boolFunction(String name, Function<Setup, ? extends BoolValue> factory) {
            types.addFunction(name, call -> GameFunctions.ofBool(name, factory.apply(call)));
            return this;
        }

        /** Provides a pure function that gives a Float. Its parameters are in the order that the factory asks for them. */
        public Builder floatFunction(String name, Function<Setup, ? extends FloatValue> factory) {
            types.addFunction(name, call -> GameFunctions.ofFloat(name, factory.apply(call)));
            return this;
        }

        /** Provides a pure function that gives a Target. Its parameters are in the order that the factory asks for them. */
        public Builder targetFunction(String name, Function<Setup, ? extends TargetValue> factory) {
            types.addFunction(name, call -> GameFunctions.ofTarget(name, factory.apply(call)));
            return this;
        }

        /** Provides a pure function that gives a Behavior by its name, or "" for null. Some file must give that as a Behavior value. */
        public Builder behaviorFunction(String name, Function<Setup, ? extends StringValue> factory) {
            types.addFunction(name, call -> GameFunctions.ofBehavior(name, factory.apply(call)));
            return this;
        }

        /** Declares an event that the game sends. One without data works without this. */
        public Builder event(String name, Consumer<EventSetup> describe) {
            types.addEvent(name, describe);
            return this;
        }

        /** Lets expressions read a Float from the game's bodies, as in {@code enemy.health}. */
        public <T> Builder floatProperty(String name, String help, Class<T> body, ToDoubleFunction<T> read) {
            types.addProperty(ValueType.FLOAT, help, BodyReader.ofNumber(name, body, read));
            return this;
        }

        /** Lets expressions read an Int from the game's bodies. */
        public <T> Builder intProperty(String name, String help, Class<T> body, ToIntFunction<T> read) {
            types.addProperty(ValueType.INT, help, BodyReader.ofNumber(name, body, read::applyAsInt));
            return this;
        }

        /** Lets expressions read a Bool from the game's bodies. */
        public <T> Builder boolProperty(String name, String help, Class<T> body, Predicate<T> read) {
            types.addProperty(ValueType.BOOL, help, BodyReader.ofNumber(name, body, owner -> read.test(owner) ? 1 : 0));
            return this;
        }

        /** Lets expressions read a String from the game's bodies. */
        public <T> Builder stringProperty(String name, String help, Class<T> body, Function<T, String> read) {
            types.addProperty(ValueType.STRING, help, BodyReader.ofText(name, owner -> read.apply(body.cast(owner))));
            return this;
        }

        /** Lets expressions read a Vector from the game's bodies, one coordinate at a time. */
        public <T> Builder vectorProperty(
                String name,
                String help,
                Class<T> body,
                ToDoubleFunction<T> x,
                ToDoubleFunction<T> y,
                ToDoubleFunction<T> z) {
            types.addProperty(ValueType.VECTOR, help, BodyReader.ofVector(name, body, x, y, z));
            return this;
        }

        /** Lets expressions read a Target from the game's bodies: a place, an entity or null. */
        public <T> Builder targetProperty(String name, String help, Class<T> body, Function<T, @Nullable Target> read) {
            types.addProperty(ValueType.TARGET, help, BodyReader.ofTarget(name, owner -> read.apply(body.cast(owner))));
            return this;
        }

        /** Lets expressions read another body as a Target, as in {@code enemy.leader}. One that is not in the simulation is null. */
        public <T> Builder entityProperty(String name, String help, Class<T> body, Function<T, @Nullable Body> read) {
            types.addProperty(ValueType.TARGET, help, BodyReader.ofTarget(name, owner -> read.apply(body.cast(owner))));
            return this;
        }

        /** Lets expressions read one of the game's own objects from its bodies. See {@link #objectType}. */
        public <T, V> Builder objectProperty(
                String name, String help, Class<T> body, Class<V> type, Function<T, @Nullable V> read) {
            types.addProperty(
                    types.objectTypeOf(type), help, BodyReader.ofObject(name, owner -> read.apply(body.cast(owner))));
            return this;
        }

        /** Adds a file, a bundle, or every {@code *.wits.xml} below a folder. {@link #build} reads them, and reports what is wrong. */
        public Builder load(Path path) {
            files.add(LoadSource.of(path));
            return this;
        }

        /** Reads one file or bundle from a stream, which it leaves open. The name appears in messages. */
        public Builder load(String name, InputStream in) {
            files.add(LoadSource.of(name, in));
            return this;
        }

        /** Returns a behaviour file that declares the types provided so far. Save it in the project for the editor. */
        public String palette() {
            return types.paletteXml();
        }

        /**
         * Checks the files against the game's types.
         *
         * @throws LoadException with every problem, if any is an error
         */
        public Library build() {
            return new Library(new Loader(types.copy(), files).load());
        }
    }
}
