<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must look like a reversed domain. The project has none, and nobody can own "local". -->
  <id>local.ghostreef.ghostreef</id>
  <name>Ghost Reef</name>
  <summary>Gather pearls while ghosts of the sea hunt you</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Ghost Reef contributors</developer_name>
  <description>
    <p>
      A small copper submarine gathers pearls in a reef at night, while six ghosts of the sea slip
      out of a wreck to hunt it, each in its own way. Play one reef, a tour of them all, or a new one
      on every level.
    </p>
    <ul>
      <li>An expedition of thirty dives, and a new dive each day</li>
      <li>A map editor, packs of maps to share, and a reef generator</li>
      <li>Puzzles in which you tow a live sea mine to the exit</li>
      <li>Replays, and a practice mode with rewind and slow motion</li>
      <li>Two players on one machine, as a crew or against each other</li>
      <li>Larger text, high contrast, a zoom, a colour-blind palette and reduced flashing</li>
      <li>Key binding, slower speeds, and an assist in which time waits at each junction</li>
      <li>English, and model-translated Vietnamese and Spanish</li>
    </ul>
  </description>
  <launchable type="desktop-id">ghostreef.desktop</launchable>
  <provides>
    <binary>ghostreef</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
