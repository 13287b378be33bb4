# conda env create -f environment.yml
# conda activate classifier-course
# course lab
name: classifier-course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python >=3.15
  - pip
  - pip:
      # The course and its dependencies. conda-forge lacks builds of some for Python 3.15.
      - -e .
