package dev.wits.workspace.merge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.compare.Git;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A merge that git has made but not committed. Git gives a merge driver only the files that both sides changed, one at a
 * time, so what one file does to another shows only here.
 */
public final class PendingMerge {
    private static final String ATTRIBUTES = ".gitattributes";

    private final Git git;

    /** By blob and path, since most files are the same in all four versions. */
    private final Map<String, Document> read = new HashMap<>();

    private PendingMerge(Git git) {
        this.git = git;
    }

    /**
     * Returns what is broken in the index's projects, but neither in {@code HEAD} nor in what is merged into it. A project
     * is a folder whose attributes name the merge driver.
     */
    public static List<SemanticConflict> breakages(Path folder, List<String> mergedCommits, Document sandboxPalette)
            throws IOException {
        String top = new Git(folder)
                .line("rev-parse", "--show-toplevel")
                .orElseThrow(() -> new IOException("this is not a git repository"));
        PendingMerge merge = new PendingMerge(new Git(Path.of(top)));
        List<SemanticConflict> found = new ArrayList<>();
        for (String commit : mergedCommits) {
            found.addAll(merge.against(commit, sandboxPalette));
        }
        return found;
    }

    private List<SemanticConflict> against(String commit, Document palette) throws IOException {
        Map<String, String> theirs = blobsIn(commit);
        Map<String, String> ours = blobsIn("HEAD");
        Map<String, String> merged =
                blobsIn(git.line("write-tree").orElseThrow(() -> new IOException("some files still conflict")));
        Optional<String> ancestor = git.line("merge-base", "HEAD", commit);
        Map<String, String> base = ancestor.isPresent() ? blobsIn(ancestor.get()) : Map.of();
        List<String> projects = projectsIn(merged);

        List<SemanticConflict> found = new ArrayList<>();
        for (String project : projects) {
            List<Document> mine = filesOf(project, projects, ours);
            List<Document> other = filesOf(project, projects, theirs);
            List<Document> result = filesOf(project, projects, merged);
            if (!result.equals(mine) && !result.equals(other)) {
                found.addAll(SemanticConflict.find(filesOf(project, projects, base), mine, other, result, palette));
            }
        }
        return found;
    }

    /** Maps the path of each file to its blob. */
    private Map<String, String> blobsIn(String tree) throws IOException {
        byte[] listing = git.run("ls-tree", "-r", "-z", tree).orElseThrow(() -> new IOException("git has no " + tree));
        Map<String, String> blobs = new TreeMap<>();
        Pattern.compile("\\d+ blob (\\w+)\t([^\0]+)")
                .matcher(new String(listing, UTF_8))
                .results()
                .forEach(entry -> blobs.put(entry.group(2), entry.group(1)));
        return blobs;
    }

    /** Returns how the paths in each project begin, the longest first. */
    private List<String> projectsIn(Map<String, String> blobs) throws IOException {
        List<String> projects = new ArrayList<>();
        for (Map.Entry<String, String> file : blobs.entrySet()) {
            String path = file.getKey();
            if (("/" + path).endsWith("/" + ATTRIBUTES)
                    && new String(contentOf(file.getValue()), UTF_8).contains("merge=wits")) {
                projects.add(path.substring(0, path.length() - ATTRIBUTES.length()));
            }
        }
        projects.sort(Comparator.comparingInt(String::length).reversed());
        return projects;
    }

    private List<Document> filesOf(String project, List<String> projects, Map<String, String> blobs)
            throws IOException {
        List<Document> files = new ArrayList<>();
        for (Map.Entry<String, String> file : blobs.entrySet()) {
            String path = file.getKey();
            if (path.toLowerCase(Locale.ROOT).endsWith(ProjectFiles.EXTENSION)
                    && projects.stream().filter(path::startsWith).findFirst().equals(Optional.of(project))
                    && !("/" + path.substring(project.length())).contains("/.")) {
                String key = file.getValue() + path;
                if (!read.containsKey(key)) {
                    read.put(key, Document.read(path, contentOf(file.getValue())));
                }
                files.add(read.get(key));
            }
        }
        return files;
    }

    private byte[] contentOf(String blob) throws IOException {
        return git.run("cat-file", "blob", blob).orElseThrow(() -> new IOException("git cannot read " + blob));
    }
}
