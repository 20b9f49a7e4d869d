<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-life-pattern">
    <comment>Game of Life pattern</comment>
    <sub-class-of type="text/plain"/>
    <!-- The name alone means the system's image type, of weight 50. Text under that name is ours. -->
    <glob pattern="*.rle" weight="40"/>
    <glob pattern="*.cells"/>
    <glob pattern="*.lif"/>
  </mime-type>
</mime-info>
