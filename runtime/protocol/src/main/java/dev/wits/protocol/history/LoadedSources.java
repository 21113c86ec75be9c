package dev.wits.protocol.history;

import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.SourceFile;
import dev.wits.schema.xml.Document;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files that a game ran for a while. They are read on first use. Any thread may use it. */
public final class LoadedSources {
    static final LoadedSources NONE = new LoadedSources(new Report.Sources(List.of(), new SourceFile("", "")));

    private final Report.Sources sources;
    private @Nullable List<Document> documents;
    private @Nullable NodeIndex index;
    private @Nullable ActivityFinder activities;

    LoadedSources(Report.Sources sources) {
        this.sources = sources;
    }

    public Report.Sources sources() {
        return sources;
    }

    public synchronized List<Document> documents() {
        if (documents == null) {
            documents = sources.files().stream().map(SourceFile::read).toList();
        }
        return documents;
    }

    public synchronized NodeIndex index() {
        if (index == null) {
            index = new NodeIndex(documents());
        }
        return index;
    }

    synchronized ActivityFinder activities() {
        if (activities == null) {
            activities = new ActivityFinder(index());
        }
        return activities;
    }
}
