package dev.wits.editor.world;

import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.AgentInfo;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who is in a picture, and what they are doing.
 *
 * @param names those of the agents, by id
 * @param labels what each agent is doing, by id; null while labels are hidden
 * @param pointed the entity under the pointer
 */
record Cast(
        Map<Long, String> names,
        @Nullable Map<Long, String> labels,
        @Nullable Long followed,
        @Nullable Long pointed) {

    static Cast of(ShownGame game, boolean labelled, @Nullable Long pointed) {
        GameSnapshot snapshot = game.snapshot();
        Map<Long, String> names = new HashMap<>();
        Map<Long, String> labels = new HashMap<>();
        for (AgentInfo agent : snapshot.agents()) {
            names.put(agent.id(), agent.name());
            labels.put(agent.id(), snapshot.activity(agent.id()).detail());
        }
        return new Cast(names, labelled ? labels : null, game.followedId(), pointed);
    }

    boolean isFollowed(long entity) {
        return followed != null && followed == entity;
    }

    /** Returns whether an entity is ringed and named. */
    boolean standsOut(long entity) {
        return isFollowed(entity) || (pointed != null && pointed == entity);
    }

    boolean isNameOfFollowed(String text) {
        return followed != null && text.equals(names.get(followed));
    }

    String nameOf(DrawnBody body) {
        return names.getOrDefault(body.entity(), Objects.toString(body.shape().text(), ""));
    }

    /** Returns what it is doing or, if that is nothing, its name. */
    String labelOf(DrawnBody body) {
        if (labels == null) {
            return "";
        }
        return activityOf(body).isEmpty() ? nameOf(body) : activityOf(body);
    }

    String fullLabelOf(DrawnBody body) {
        return Widgets.join(" · ", Stream.of(nameOf(body), activityOf(body)));
    }

    private String activityOf(DrawnBody body) {
        return labels == null ? "" : labels.getOrDefault(body.entity(), "");
    }
}
