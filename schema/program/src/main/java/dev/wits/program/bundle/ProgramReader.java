package dev.wits.program.bundle;

import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.Extension;
import dev.wits.program.LevelFolder;
import dev.wits.program.Origin;
import dev.wits.program.Palette;
import dev.wits.program.Program;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.expression.Variable;
import dev.wits.program.text.Spelling;
import dev.wits.program.value.Space;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Puts a program together from the members of a bundle. */
final class ProgramReader {

    private final JsonObject bundle;
    private final ConstantReader constants;
    private final DeclarationReader declarations;
    private final Palette palette;
    private final List<Origin> origins;
    private final NodeReader nodes;
    private final Map<String, Map<String, Variable>> blackboards = new LinkedHashMap<>();
    private final Map<String, List<Variable>> blackboardSlots = new HashMap<>();
    private final Map<String, ExpressionReader> byBehavior = new HashMap<>();

    ProgramReader(JsonObject bundle) throws BadBundle {
        this.bundle = bundle;
        this.constants = new ConstantReader(bundle);
        this.declarations = new DeclarationReader(constants);
        this.palette = declarations.palette(bundle);
        this.origins = origins(bundle.object("sourceMap"));
        this.nodes = new NodeReader(origins, byBehavior);
    }

    Program read() throws BadBundle {
        for (JsonObject blackboard : bundle.list("blackboards", JsonObject.class)) {
            Map<String, Variable> variables = declarations.variables(blackboard, DeclarationReader.SHARED);
            blackboard.declare(blackboards, blackboard.text("name"), variables);
            blackboardSlots.put(blackboard.text("name"), List.copyOf(variables.values()));
        }
        Map<String, CompiledBehavior> behaviors =
                behaviors("behaviors", Definitions.BEHAVIORS, DeclarationReader.LOCAL);
        Map<String, CompiledBehavior> reusable = behaviors("reusable", Definitions.REUSABLE, Set.of());
        Map<String, CompiledNode> archetypes = new LinkedHashMap<>();
        for (CompiledNode archetype : definitions("archetypes", Definitions.ARCHETYPE)) {
            bundle.declare(archetypes, archetype.text("Name"), archetype);
        }
        Program program = new Program(
                space(),
                palette,
                blackboards,
                behaviors,
                reusable,
                archetypes,
                definitions("scenarios", Definitions.SCENARIO),
                extensions(archetypes.keySet(), behaviors, reusable),
                new TreeSet<>(bundle.list("behaviorValues", String.class)),
                new LinkedHashSet<>(bundle.list("events", String.class)),
                new LevelFolder(bundle.place().file(), levels(bundle.object("levels"))),
                sources(bundle.object("sourceMap")));
        if (nodes.count() < origins.size()) {
            throw bundle.damaged("a node is missing, since the source map has more");
        }
        for (String name : program.behaviorValues()) {
            if (!behaviors.containsKey(name)) {
                throw bundle.damaged("there is no behaviour " + Spelling.quote(name));
            }
        }
        new ProgramCheck(program, nodes::placeOf).check();
        return program;
    }

    private Space space() throws BadBundle {
        String up = bundle.has("up") ? bundle.text("up") : "Z";
        if (!up.equals("Y") && !up.equals("Z")) {
            throw bundle.damaged(Spelling.quote(up) + " is not an axis that can point up");
        }
        double units = bundle.has("unitsPerMetre")
                ? bundle.get("unitsPerMetre", Number.class).doubleValue()
                : 1;
        if (!(units >= Space.FEWEST_UNITS && units <= Space.MOST_UNITS)) {
            throw bundle.damaged("'unitsPerMetre' is out of range");
        }
        return new Space(up.equals("Y"), units);
    }

    private Map<String, CompiledBehavior> behaviors(String member, List<ElementType> kinds, Set<Variable.Home> homes)
            throws BadBundle {
        Map<String, CompiledBehavior> behaviors = new LinkedHashMap<>();
        for (JsonObject json : bundle.list(member, JsonObject.class)) {
            JsonObject definition = json.object("definition");
            String blackboard = definition.object("settings").optionalText("Blackboard");
            if (!blackboard.isEmpty() && !blackboards.containsKey(blackboard)) {
                throw json.damaged("there is no blackboard " + Spelling.quote(blackboard));
            }
            List<Variable> locals =
                    List.copyOf(declarations.variables(json, homes).values());
            ExpressionReader expressions = new ExpressionReader(
                    constants, palette, blackboardSlots.getOrDefault(blackboard, List.of()), locals);
            CompiledNode node = nodes.definition(definition, kinds, expressions);
            String name = node.text("Name");
            json.declare(byBehavior, name, expressions);
            List<Variable> own =
                    locals.stream().filter(local -> !local.home().isParameter()).toList();
            Map<String, Variable> shared = blackboards.getOrDefault(blackboard, Map.of());
            behaviors.put(name, new CompiledBehavior(name, node, shared, own, declarations.parameters(json, locals)));
        }
        return behaviors;
    }

    private List<CompiledNode> definitions(String member, ElementType kind) throws BadBundle {
        List<CompiledNode> definitions = new ArrayList<>();
        for (JsonObject json : bundle.optionalObjects(member)) {
            definitions.add(nodes.definition(json, List.of(kind), new ExpressionReader(constants, palette)));
        }
        return definitions;
    }

    private List<Extension> extensions(
            Set<String> archetypes, Map<String, CompiledBehavior> behaviors, Map<String, CompiledBehavior> reusable)
            throws BadBundle {
        List<Extension> extensions = new ArrayList<>();
        for (JsonObject json : bundle.optionalObjects("extensions")) {
            List<String> users = json.list("archetypes", String.class);
            if (!archetypes.containsAll(users)) {
                throw json.damaged("an extension is for an archetype that is not there");
            }
            List<CompiledNode> definitions = new ArrayList<>();
            for (JsonObject definition : json.list("definitions", JsonObject.class)) {
                JsonObject settings = definition.object("settings");
                String name = settings.text("Name");
                CompiledBehavior plain = behaviors.getOrDefault(name, reusable.get(name));
                ExpressionReader expressions = byBehavior.get(name);
                if (plain == null
                        || expressions == null
                        || !plain.definition().text("Blackboard").equals(settings.optionalText("Blackboard"))) {
                    throw definition.damaged("there is no " + Spelling.quote(name) + " with this blackboard to extend");
                }
                definitions.add(
                        nodes.definition(definition, List.of(plain.definition().type()), expressions));
            }
            extensions.add(new Extension(users, json.text("variant"), definitions));
        }
        return extensions;
    }

    private static List<Origin> origins(JsonObject map) throws BadBundle {
        List<String> files = map.list("files", String.class);
        List<Origin> origins = new ArrayList<>();
        for (List<?> entry : map.list("nodes", List.class)) {
            if (entry.size() != 5) {
                throw map.damaged("an entry of the source map does not have five items");
            }
            origins.add(new Origin(
                    map.itemOf(files, entry.get(0), "file"),
                    fromOne(entry.get(1), "a line", map),
                    fromOne(entry.get(2), "a column", map),
                    map.as(entry.get(3), String.class, "a label"),
                    fromOne(entry.get(4), "an ordinal", map)));
        }
        return origins;
    }

    private static int fromOne(@Nullable Object json, String what, JsonObject map) throws BadBundle {
        int number = map.whole(json, what);
        if (number < 1) {
            throw map.damaged(what + " in the source map is less than 1");
        }
        return number;
    }

    private static Map<String, String> sources(JsonObject map) throws BadBundle {
        List<String> files = map.list("files", String.class);
        Map<String, String> sources = new LinkedHashMap<>();
        for (String text : map.list("sources", String.class)) {
            sources.put(map.itemOf(files, sources.size(), "file"), text);
        }
        return sources;
    }

    private static Map<String, byte[]> levels(JsonObject json) throws BadBundle {
        Map<String, byte[]> levels = new HashMap<>();
        for (String name : json.names()) {
            try {
                levels.put(name, Base64.getDecoder().decode(json.text(name)));
            } catch (IllegalArgumentException notBase64) {
                throw json.damaged("the level " + Spelling.quote(name) + " is not Base64");
            }
        }
        return levels;
    }
}
